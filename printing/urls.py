from django.urls import path

from printing.views import single

app_name = "printing"
urlpatterns = [
    path("print/puzzle/<code:code>/", single.print_puzzle, name="single"),
]
