from django.apps import AppConfig


class CrosswordsConfig(AppConfig):
    name = "crosswords"

    def ready(self) -> None:
        from crosswords.site import CrosswordSite
        from puzzles import registry

        registry.register(CrosswordSite())
