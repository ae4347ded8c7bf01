from django.urls import path

from printing.api import single

urlpatterns = [
    path("puzzles/<code:code>/pdf/", single.puzzle_pdf),
]
