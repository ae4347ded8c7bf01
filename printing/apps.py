from functools import partial
from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.db.models.signals import post_delete


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        # A signal, because an order also goes when its player is deleted, by any route.
        post_delete.connect(_remove_files, sender="printing.PrintOrder")


def _remove_files(instance: Any, **_: object) -> None:
    from printing import files

    transaction.on_commit(partial(files.remove, instance.pk))
