"""The site, with views that show a test what happens inside it and wait for the test's word."""

import asyncio
import io
import json
import os
import time
from pathlib import Path

from django.http import FileResponse, JsonResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from mazesite.serving import slow_pool, uploads
from mazesite.urls import handler404, handler500
from mazesite.urls import urlpatterns as site_patterns
from puzzles import slow_work
from tests.system.harness import wait_for
from tests.system.serving.probing import LONG_FILE

__all__ = ["handler404", "handler500", "urlpatterns"]

uploads.SILENCE_SECONDS = int(os.environ.get("SILENCE_SECONDS", uploads.SILENCE_SECONDS))
slow_pool.MOST_WAITING = int(os.environ.get("MOST_WAITING", slow_pool.MOST_WAITING))


def note(name, value=True):
    """Tests read notes in the server's working folder."""
    Path(f"{name}.part").write_text(json.dumps(value))
    Path(f"{name}.part").rename(name)


def hold(name, gate):
    note(name, os.getpid())
    wait_for(Path(gate).exists, "the test's word")
    return {"pid": os.getpid(), "niceness": os.nice(0)}


class NotedResponse(JsonResponse):
    def close(self):
        note("sent", self.environ["mazesite.sent_at"].timestamp())
        super().close()


@csrf_exempt
def echo(request, rest=""):
    seen = {
        "arrived_at": request.META["mazesite.arrived_at"].timestamp(),
        "served_at": time.time(),
        "body": request.body.decode(),
        "cookies": request.COOKIES,
        "address": request.META["REMOTE_ADDR"],
        "rest": rest,
        "query": request.GET.dict(),
    }
    response = NotedResponse(seen) if "note" in request.GET else JsonResponse(seen)
    response.environ = request.META
    return response


def held(request, name, gate):
    return JsonResponse(hold(name, gate))


def slow(request, name, gate):
    note(f"asked-{name}")
    return JsonResponse(slow_work.run(hold, name, gate))


def events(request, name):
    async def count():
        try:
            for number in range(int(request.GET["count"])):
                yield f"data: {number}\n\n"
                await asyncio.sleep(float(request.GET.get("pause", 0.05)))
        finally:
            note(name)

    return StreamingHttpResponse(count(), content_type="text/event-stream")


urlpatterns = [
    path("echo/", echo),
    path("echo/<path:rest>", echo),
    path("api/v1/runs/echo/moves/", echo),
    path("held/<name>/<gate>/", held),
    path("slow/<name>/<gate>/", slow),
    path("events/<name>/", events),
    path("file/", lambda request: FileResponse(io.BytesIO(LONG_FILE))),
    *site_patterns,
]
