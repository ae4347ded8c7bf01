from django.urls import path

from minesweeper.engine.surveys import Chart
from minesweeper.views import charts, editor, mosaic

app_name = "minesweeper"
urlpatterns = [
    path("minesweeper/lab/", editor.editor, name="editor"),
    path("minesweeper/lab/copy/<code:code>/", editor.copy_to_editor, name="copy"),
    path("minesweeper/mosaic/<code:code>/", mosaic.mosaic, name="mosaic"),
]
for chart in Chart:
    urlpatterns += [
        path(f"minesweeper/lab/{chart}/", charts.chart_page, {"chart": chart}, name=chart.value),
        path(
            f"minesweeper/lab/{chart}.csv", charts.chart_csv, {"chart": chart}, name=f"{chart}-csv"
        ),
    ]
