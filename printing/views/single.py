from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.visitors import ensure_visitor
from printing import single
from printing.downloads import download
from printing.rendering.svg import render_svgs
from puzzles import catalogue, slow_work


@require_POST
def print_puzzle(request: HttpRequest, code: str) -> HttpResponseBase:
    """A PDF, or a page that opens the browser's print dialogue."""
    puzzle = catalogue.find(code)
    printout = single.printout(ensure_visitor(request), puzzle, request.POST.dict())
    if "download" in request.POST:
        return download(printout.as_pdf(), puzzle.code, "pdf")
    pages = slow_work.run(render_svgs, printout.pages, printout.design)
    context = {"puzzle": puzzle, "printout": printout, "pages": pages}
    return render(request, "printing/print_view.html", context)
