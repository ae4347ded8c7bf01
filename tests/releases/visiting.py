"""Makes the requests that `history.py` planned. It runs under any release, so it uses only HTTP."""

import hashlib
import json
from datetime import timedelta

import time_machine
from django.conf import settings
from django.test import Client
from django.utils import timezone

from mazesite.celery import app


def main(visits):
    """The visits, each step with its `status` and `answer`."""
    clients = {name: _client(**keys) for name, keys in visits["people"].items()}
    steps = []
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for step in visits["steps"]:
            if "wait" in step:
                clock.shift(timedelta(seconds=step["wait"]))
                _let_workers_work()
                steps.append(step)
            else:
                steps.append(step | _send(clients[step["who"]], step))
    return visits | {"steps": steps}


def _client(session=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    client = Client(SERVER_NAME="127.0.0.1", headers=headers, raise_request_exception=False)
    if session:
        client.cookies["sessionid"] = session
    return client


def _send(client, step):
    path = step["path"]
    if "body" not in step:
        response = client.get(path)
    elif path.startswith("/api/"):
        response = client.post(path, step["body"], "application/json")
    else:
        response = client.post(path, step["body"])
    content, kind = response.getvalue(), response.get("Content-Type", "")
    if "json" in kind:
        answer = json.loads(content)
        answer = {key: answer.get(key) for key in step["only"]} if "only" in step else answer
    elif "html" in kind or step.get("only") == []:
        answer = None
    else:
        answer = hashlib.sha256(content).hexdigest()
    return {"status": response.status_code, "answer": answer}


def _let_workers_work():
    """One round of the periodic jobs, and every message in the queue."""
    app.loader.import_default_modules()
    for job in settings.CELERY_BEAT_SCHEDULE.values():
        app.send_task(job["task"])
    with app.connection() as broker, broker.SimpleQueue("celery", no_ack=True) as queue:
        while queue.qsize():
            message = queue.get_nowait()
            arguments, keywords, _ = message.payload
            app.tasks[message.headers["task"]](*arguments, **keywords)
