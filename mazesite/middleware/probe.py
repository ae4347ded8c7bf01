"""`/healthz` comes first: probes use plain http and whatever host name reaches the process."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from mazesite import health
from mazesite.middleware import Handler


def answer_health_probes(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if request.path_info not in {"/healthz", "/healthz/"}:
            return get_response(request)
        report = health.report()
        status = 200 if report["database"] == "up" else 503
        return JsonResponse(report, status=status, headers={"Cache-Control": "no-store"})

    return handle
