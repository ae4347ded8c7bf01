from django.urls import path

from play.players import views

urlpatterns = [
    path("players/<str:name>/", views.profile, name="profile"),
    path("accounts/export/", views.download_data, name="export"),
    path("accounts/delete/", views.delete_account, name="delete-account"),
]
