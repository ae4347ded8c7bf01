from django.apps import AppConfig
from django.core.checks import register

from mazesite import checks


class MazesiteConfig(AppConfig):
    name = "mazesite"

    def ready(self) -> None:
        for check in checks.ALL:
            register(check, "hosting")
