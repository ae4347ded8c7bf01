from django.urls import path

from i18n import views

urlpatterns = [path("language/<slug:language>.js", views.script_catalogue, name="script-catalogue")]
