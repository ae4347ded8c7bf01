from dataclasses import dataclass

import pytest
from django.core.files.storage import default_storage

from printing.workers import leases, turns

ORDERS = "/api/v1/print-orders/"


@dataclass
class Shop:
    """A player's API client, and a worker that runs in the test's own thread."""

    client: object
    commits: object

    def ask(self, **fields):
        return self.client.post(ORDERS, fields)

    def place(self, **fields):
        response = self.ask(**fields)
        assert response.status_code == 202, response.json()
        return response.json()["id"]

    def work(self, parts=10_000):
        with self.commits(execute=False) as callbacks:
            while parts and (part := leases.claim()):
                turns.carry_out(part)
                parts -= 1
        self.run(callbacks)

    def run(self, callbacks):
        """Only the removal of files: no worker is listening for messages."""
        for callback in callbacks:
            if not getattr(callback, "__module__", "").endswith("queueing"):
                callback()

    def send(self, method, order_id, action=""):
        with self.commits(execute=False) as callbacks:
            response = getattr(self.client, method)(f"{ORDERS}{order_id}/{action}")
        self.run(callbacks)
        return response

    def read(self, order_id):
        return self.send("get", order_id).json()

    def fetch(self, order_id, extension="pdf"):
        response = self.send("get", order_id, f"{extension}/")
        assert response.status_code == 200, response.json()
        return response.getvalue()

    def buy(self, **fields):
        """The finished order and its file."""
        order_id = self.place(**fields)
        self.work()
        order = self.read(order_id)
        assert order["status"] == "done", order["reason"]
        return order, self.fetch(order_id, order["format"])

    def files(self, order_id):
        try:
            return default_storage.listdir(f"print-orders/{order_id}")[1]
        except FileNotFoundError:
            return []


@pytest.fixture
def shop_for(client_for, django_capture_on_commit_callbacks, settings):
    # Another thread cannot renew a lease inside the test's transaction.
    settings.PRINT_LEASE_SECONDS = 3600
    return lambda player: Shop(client_for(player), django_capture_on_commit_callbacks)


@pytest.fixture
def shop(shop_for, ada):
    return shop_for(ada)
