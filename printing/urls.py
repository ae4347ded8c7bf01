from django.urls import path

from printing.orders import cancel, order_again, render_again
from printing.views import ordering, orders, single, typefaces

_ORDER = "print/orders/<id:order_id>/"

app_name = "printing"
urlpatterns = [
    path("print/", ordering.order_form, name="form"),
    path("print/preview/", ordering.preview, name="preview"),
    path("print/puzzle/<code:code>/", single.print_puzzle, name="single"),
    path("print/typefaces/<slug:typeface>/<slug:weight>/", typefaces.font, name="font"),
    path("print/orders/", orders.my_orders, name="orders"),
    path(_ORDER, orders.order, name="order"),
    path(f"{_ORDER}pdf/", orders.file, {"extension": "pdf"}, name="pdf"),
    path(f"{_ORDER}zip/", orders.file, {"extension": "zip"}, name="zip"),
    path(f"{_ORDER}csv/", orders.file, {"extension": "csv"}, name="csv"),
    path(f"{_ORDER}cancel/", orders.act, {"action": cancel}, name="cancel"),
    path(f"{_ORDER}again/", orders.act, {"action": order_again}, name="again"),
    path(f"{_ORDER}render/", orders.act, {"action": render_again}, name="render"),
    path(f"{_ORDER}delete/", orders.delete, name="delete"),
]
