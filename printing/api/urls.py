from django.urls import path

from printing.api import covers, orders, single

_ORDER = "print-orders/<id:id>/"

urlpatterns = [
    path("puzzles/<code:code>/pdf/", single.puzzle_pdf),
    path("print-orders/", orders.Orders.as_view()),
    path("code-lists/reading/", orders.CodeListReading.as_view()),
    path(_ORDER, orders.Order.as_view()),
    path(f"{_ORDER}pdf/", orders.Pdf.as_view()),
    path(f"{_ORDER}zip/", orders.Zip.as_view()),
    path(f"{_ORDER}cover/", covers.Cover.as_view()),
    path("cover-pictures/", covers.CoverPictures.as_view()),
    path(f"{_ORDER}csv/", orders.Csv.as_view()),
    path(f"{_ORDER}cancel/", orders.Cancel.as_view()),
    path(f"{_ORDER}again/", orders.Again.as_view()),
    path(f"{_ORDER}render/", orders.Render.as_view()),
]
