from django.urls import path

from classes.api import classroom, pupils

urlpatterns = [
    path("groups/<int:group_id>/pupils/", pupils.Pupils.as_view()),
    path("groups/<int:group_id>/pupils/preview/", pupils.Preview.as_view()),
    path("groups/<int:group_id>/pupils/cards/", pupils.CardSheet.as_view()),
    path("groups/<int:group_id>/pupils/reset/", pupils.ResetAll.as_view()),
    path("groups/<int:group_id>/pupils/<int:pupil_id>/", pupils.Pupil.as_view()),
    path("groups/<int:group_id>/pupils/<int:pupil_id>/reset/", pupils.Reset.as_view()),
    path("groups/<int:group_id>/pupils/<int:pupil_id>/place/", pupils.Place.as_view()),
    path("groups/<int:group_id>/pupils/<int:pupil_id>/export/", pupils.Export.as_view()),
    path("groups/<int:group_id>/language/", pupils.Language.as_view()),
    path("groups/<int:group_id>/teachers/", pupils.Teachers.as_view()),
    path("groups/<int:group_id>/teachers/<str:name>/", pupils.Teacher.as_view()),
    path("groups/<int:group_id>/owner/", pupils.Owner.as_view()),
    path("groups/<int:group_id>/results/", classroom.results),
    path("groups/<int:group_id>/results/csv/", classroom.csv),
    path("groups/<int:group_id>/results/xlsx/", classroom.xlsx),
    path("groups/<int:group_id>/levels/", classroom.Levels.as_view()),
    path("groups/<int:group_id>/tasks/", classroom.Tasks.as_view()),
    path("tasks/<id:task_id>/", classroom.OneTask.as_view()),
    path("tasks/<id:task_id>/join/", classroom.join),
    path("tasks/<id:task_id>/close/", classroom.close),
    path("tasks/<id:task_id>/print/", classroom.print_again),
]
