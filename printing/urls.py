from django.urls import path

from printing.drafts.editing import renew_puzzles, resume
from printing.orders import cancel, order_again, render_again
from printing.views import books, chapters, checking, ordering, orders, samples, single, typefaces

_ORDER = "print/orders/<id:order_id>/"
_BOOK = "print/books/<id:draft_id>/"
_CHAPTER = f"{_BOOK}chapters/<id:key>/"
_SAMPLE = "print/samples/<slug:name>/"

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
    path(f"{_ORDER}cover/", orders.file, {"extension": "cover"}, name="cover"),
    path(f"{_ORDER}csv/", orders.file, {"extension": "csv"}, name="csv"),
    path(f"{_ORDER}cancel/", orders.act, {"action": cancel}, name="cancel"),
    path(f"{_ORDER}again/", orders.act, {"action": order_again}, name="again"),
    path(f"{_ORDER}render/", orders.act, {"action": render_again}, name="render"),
    path(f"{_ORDER}delete/", orders.delete, name="delete"),
    path(_SAMPLE, samples.sample, name="sample"),
    path(f"{_SAMPLE}picture/", samples.picture, name="sample-picture"),
    path(f"{_SAMPLE}pdf/", samples.pdf, name="sample-pdf"),
    path("print/books/", books.shelf, name="books"),
    path(_BOOK, checking.check, name="book"),
    *(
        path(f"{_BOOK}{name}/", books.step, {"name": name}, name=f"book-{name}")
        for name in ("title", "chapters", "look", "cover")
    ),
    *(
        path(f"{_BOOK}{name}/preview/", books.preview, {"name": name})
        for name in ("title", "look", "cover")
    ),
    path(f"{_BOOK}cover/front/", books.cover_front, name="book-cover-front"),
    path(_CHAPTER, chapters.chapter, name="book-chapter"),
    path(f"{_CHAPTER}preview/", chapters.preview),
    path(f"{_CHAPTER}arrange/", chapters.arrange),
    path(f"{_BOOK}status/", checking.status, name="book-status"),
    path(f"{_BOOK}swap/", checking.swap, name="book-swap"),
    path(f"{_BOOK}reveal/", checking.reveal, name="book-reveal"),
    path(f"{_BOOK}order/", checking.order, name="book-order"),
    path(f"{_BOOK}renew/", checking.act, {"action": renew_puzzles}, name="book-renew"),
    path(f"{_BOOK}resume/", checking.act, {"action": resume}, name="book-resume"),
    path(f"{_BOOK}copy/", books.copy, name="book-copy"),
    path(f"{_BOOK}delete/", books.delete, name="book-delete"),
]
