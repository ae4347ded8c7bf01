from django.apps import AppConfig
from django.conf import settings

from i18n import catalogues, languages, messages


class I18nConfig(AppConfig):
    name = "i18n"

    def ready(self) -> None:
        for folder in settings.LOCALE_PATHS:
            catalogues.compile_changed(folder)
        messages.word_with(languages.ActiveLanguage())
