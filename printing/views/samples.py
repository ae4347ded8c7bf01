"""Each template's sample, which anyone may look through and download."""

from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from printing.downloads import download
from printing.drafts import samples, starters


def landing(request: HttpRequest) -> HttpResponse:
    """What printing offers, for a visitor who is not signed in."""
    return render(request, "printing/books/landing.html", {"templates": starters.templates()})


@require_safe
def sample(request: HttpRequest, name: str) -> HttpResponse:
    template = starters.template_named(name)
    context = {"template": template, "sample": samples.sample_of(template)}
    return render(request, "printing/books/sample.html", context)


@require_safe
def picture(request: HttpRequest, name: str) -> HttpResponse:
    found = samples.sample_of(starters.template_named(name))
    context = {"cover": found.cover, "page": found.pages[found.first_puzzle - 1]}
    return render(request, "printing/books/template_picture.html", context)


@require_safe
def pdf(request: HttpRequest, name: str) -> FileResponse:
    template = starters.template_named(name)
    return download(samples.pdf_of(template), f"sample-{template.name}", "pdf")
