from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from accounts.visitors import ensure_visitor
from crosswords import making


@require_POST
def ipuz(request: HttpRequest, code: str) -> HttpResponse:
    document = making.export_ipuz(code, ensure_visitor(request))
    disposition = content_disposition_header(True, f"{document['uniqueid']}.ipuz")
    return JsonResponse(document, headers={"Content-Disposition": disposition})
