from django.urls import path

from classes.api import classroom

urlpatterns = [
    path("groups/<int:group_id>/results/", classroom.results),
    path("groups/<int:group_id>/results/csv/", classroom.csv),
    path("groups/<int:group_id>/results/xlsx/", classroom.xlsx),
    path("groups/<int:group_id>/tasks/", classroom.Tasks.as_view()),
    path("tasks/<id:task_id>/", classroom.OneTask.as_view()),
    path("tasks/<id:task_id>/join/", classroom.join),
    path("tasks/<id:task_id>/close/", classroom.close),
    path("tasks/<id:task_id>/print/", classroom.print_again),
]
