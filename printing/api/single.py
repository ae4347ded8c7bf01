from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, content_negotiation_class
from rest_framework.request import Request

from accounts.visitors import ensure_visitor
from printing import single
from printing.api.negotiation import AnyAccept
from printing.api.schema import object_schema
from printing.downloads import download
from puzzles import catalogue, registry
from puzzles.api.schema import CODE_PARAMETER, fields_of


@extend_schema(
    summary="The puzzle as a PDF (a reveal with answers, or if its sheet gives them away)",
    parameters=[CODE_PARAMETER],
    request={"application/json": object_schema([*single.OPTIONS, *registry.looks()])},
    responses={(200, "application/pdf"): OpenApiTypes.BINARY},
)
@api_view(["POST"])
@content_negotiation_class(AnyAccept)
def puzzle_pdf(request: Request, code: str) -> FileResponse:
    puzzle = catalogue.find(code)
    printout = single.printout(ensure_visitor(request), puzzle, fields_of(request))
    return download(printout.as_pdf(), puzzle.code, "pdf")
