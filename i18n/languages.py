"""The languages that the site speaks, and which of them a browser asks for."""

from decimal import Decimal
from functools import cache

from django.conf import settings
from django.http import HttpRequest
from django.utils import formats, translation
from django.utils.translation import trans_real

from i18n.catalogues import ENGLISH as ENGLISH
from i18n.messages import Wording

#: Other codes that browsers send for a language. They count unless they have a catalogue.
_KINDRED = {"no": "nb", "nn": "nb", "tl": "fil"}


def codes() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def active() -> str:
    return translation.get_language() or ENGLISH


def choices() -> list[tuple[str, str]]:
    """Each language's code, with its name in its own words."""
    return [(code, own_name(code)) for code in codes()]


@cache
def own_name(code: str) -> str:
    with translation.override(code):
        # Translators: Give the name of your own language here, as its speakers write it.
        return translation.pgettext("this language's name", "English")


def spoken(code: str) -> str | None:
    """The site's language for a code such as `nb-NO` or `tl`, if it has one."""
    tag = code.strip().lower().replace("_", "-")
    base = tag.partition("-")[0]
    offered = codes()
    regional = (each for each in offered if each.startswith(f"{base}-"))
    candidates = (tag, base, _KINDRED.get(base), *regional)
    return next((each for each in candidates if each in offered), None)


def chosen_in(request: HttpRequest) -> str | None:
    """The language that was picked with the switch in this browser."""
    cookie = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return spoken(cookie) if cookie else None


def accepted_by(request: HttpRequest) -> str | None:
    wanted = trans_real.parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    return next(filter(None, (spoken(code) for code, weight in wanted if weight)), None)


def of_browser(request: HttpRequest) -> str:
    return chosen_in(request) or accepted_by(request) or ENGLISH


def local_number(value: float | Decimal, decimals: int | None = None) -> str:
    """With the reader's decimal sign, and their mark between thousands."""
    if isinstance(value, float) and decimals is not None:
        # Django cuts spare digits off, where a reader expects them rounded.
        value = Decimal(f"{value:.{decimals}f}")
    return formats.number_format(value, decimals, force_grouping=True)


def decimal_sign() -> str:
    return str(formats.get_format("DECIMAL_SEPARATOR"))


class ActiveLanguage:
    """Words a `Message` in the language that Django has active."""

    def template(self, wording: Wording) -> str:
        if wording.plural:
            return translation.ngettext(wording.singular, wording.plural, wording.values["count"])
        if wording.context:
            return translation.pgettext(wording.context, wording.singular)
        return translation.gettext(wording.singular)

    def number(self, value: int | Decimal) -> str:
        return local_number(value)
