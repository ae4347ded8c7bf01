from django.urls import path

from crosswords.views import export, maker, saved

app_name = "crosswords"
urlpatterns = [
    path("crosswords/", maker.maker, name="maker"),
    path("crosswords/lists/", saved.overview, name="lists"),
    path("crosswords/lists/<id:list_id>/delete/", saved.delete, name="delete-list"),
    path("crosswords/<code:code>/again/", maker.again, name="again"),
    path("crosswords/<code:code>/ipuz/", export.ipuz, name="ipuz"),
]
