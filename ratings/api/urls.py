from django.urls import path

from ratings.api import views

urlpatterns = [
    path("weekly/", views.weekly),
    path("weekly/winners/", views.winners),
    path("ratings/<slug:kind_name>/", views.ratings),
]
