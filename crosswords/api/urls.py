from django.urls import path

from crosswords.api import views

urlpatterns = [
    path("crossword/reading/", views.reading),
    path("crossword/lists/", views.WordLists.as_view()),
    path("crossword/lists/<id:list_id>/", views.OneWordList.as_view()),
    path("puzzles/<code:code>/ipuz/", views.ipuz),
]
