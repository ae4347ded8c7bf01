from django.urls import path

from classes.pages import pupils, races, results, tasks

_GROUP = "groups/<int:group_id>/"

urlpatterns = [
    path("schools/", pupils.schools, name="schools"),
    path("classes/new/", pupils.start_class, name="class-new"),
    path("class/", tasks.my_class, name="my-class"),
    path(f"{_GROUP}pupils/", pupils.overview, name="pupils"),
    path(f"{_GROUP}pupils/cards/", pupils.print_cards, name="print-cards"),
    path(f"{_GROUP}pupils/change/", pupils.change_class, name="change-class"),
    path(f"{_GROUP}pupils/delete/", pupils.delete_class, name="delete-class"),
    path(f"{_GROUP}pupils/<int:pupil_id>/", pupils.one_pupil, name="pupil"),
    path(f"{_GROUP}pupils/<int:pupil_id>/export/", pupils.export_pupil, name="export-pupil"),
    path(f"{_GROUP}now/", tasks.now, name="class-now"),
    path(f"{_GROUP}races/new/", races.new, name="race-new"),
    path(f"{_GROUP}tasks/new/", tasks.new, name="task-new"),
    path(f"{_GROUP}homework/new/", tasks.new, {"is_homework": True}, name="homework-new"),
    path(f"{_GROUP}results/", results.results, name="class-results"),
    path(f"{_GROUP}results/print/", results.on_paper, name="results-on-paper"),
    path(f"{_GROUP}results/csv/", results.download, {"extension": "csv"}, name="results-csv"),
    path(f"{_GROUP}results/xlsx/", results.download, {"extension": "xlsx"}, name="results-xlsx"),
    path(f"{_GROUP}results/<int:player_id>/", results.of_pupil, name="pupil-results"),
    path("tasks/<id:task_id>/", tasks.task, name="task"),
    path("tasks/<id:task_id>/close/", tasks.close, name="task-close"),
    path("tasks/<id:task_id>/delete/", tasks.delete, name="task-delete"),
    path("tasks/<id:task_id>/print/", tasks.print_again, name="task-print"),
    path("homework/<id:assignment_id>/", tasks.sheet, name="homework"),
]
