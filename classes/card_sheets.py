"""Login cards as a PDF to cut out."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import FileResponse
from django.urls import reverse
from django.utils import translation

from accounts import cards
from accounts.links import full_url
from accounts.models import PlayerGroup
from i18n import languages
from i18n.messages import phrase
from printing.downloads import download
from printing.rendering.typesetter import typeset
from puzzles import slow_work
from puzzles.engine.errors import ConflictError

PAPERS = ("a4", "letter")
_CARDS_A_PAGE = 10
#: A name of up to so many characters fits its two lines at that many points.
_NAME_SIZES = ((22, 15), (44, 11.5), (70, 9))
_SMALLEST_SIZE = 7


class _Face(NamedTuple):
    name: str
    name_size: float
    login: str
    password: str
    link: str


def address() -> str:
    """Where to type a card's numbers, as short as a browser will take it."""
    return full_url(reverse("card-door")).removeprefix("https://").rstrip("/")


def download_cards(group: PlayerGroup, keys: Sequence[str], paper: str) -> FileResponse:
    """The site keeps no key, so whoever was shown the cards brings them back to be printed."""
    found = [card for card in cards.find(keys) if card.pupil.pupil_of_id == group.pk]
    if len(found) < len(set(keys)):
        raise ConflictError(phrase("Some of these cards no longer work. Make new ones."))
    faces = [
        _Face(name, _size_of(name), card.pupil.username, card.spaced_password, card.link)
        for card in found
        for name in [card.pupil.real_name]
    ]
    with translation.override(languages.spoken(group.language) or languages.active()):
        title = str(phrase("Login cards for %(group)s", group=group.name))
        return download(slow_work.run(_render, faces, group.name, title, paper), title, "pdf")


def _size_of(name: str) -> float:
    # Capitals and the scripts of East Asia are wider.
    width = sum(2 if char >= "\u2e80" else 1.25 if char.isupper() else 1 for char in name)
    return next((size for most, size in _NAME_SIZES if width <= most), _SMALLEST_SIZE)


def _render(faces: list[_Face], class_name: str, title: str, paper: str) -> bytes:
    context = {
        "pages": [faces[n : n + _CARDS_A_PAGE] for n in range(0, len(faces), _CARDS_A_PAGE)],
        "class_name": class_name,
        "title": title,
        "paper": paper,
        "address": address(),
    }
    with typeset("classes/cards_pdf.html", context) as document:
        return bytes(document.write_pdf())
