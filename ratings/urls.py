from django.urls import path

from ratings import views

app_name = "ratings"
urlpatterns = [
    path("weekly/", views.weekly, name="weekly"),
    path("ratings/", views.table, name="table"),
    path("ratings/<slug:kind_name>/", views.table, name="table"),
]
