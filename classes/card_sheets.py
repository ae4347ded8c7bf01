"""Login cards as a PDF to cut out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.http import FileResponse
from django.urls import reverse
from django.utils import translation
from django.utils.text import Truncator

from accounts import cards
from accounts.links import full_url
from accounts.models import PlayerGroup
from i18n import languages
from i18n.messages import phrase, phrase_in_context
from printing.downloads import download
from printing.engine.design import MM, Design
from printing.engine.page import Area, Column, Page, Paragraph, Picture, direction_of, fit
from printing.engine.qr import qr_drawing
from printing.rendering.pdf import render_pdf
from printing.rendering.typesetter import measure
from puzzles import slow_work
from puzzles.engine.errors import ConflictError
from puzzles.engine.shapes import Drawing, Ink, Paths, Text

PAPERS = ("a4", "letter")
_ACROSS, _DOWN = 2, 5
_WIDTH, _HEIGHT = 94 * MM, 50 * MM
_NAME = Area(5 * MM, 3 * MM, 84 * MM, 11 * MM)
_CODE = Area(61 * MM, 17.5 * MM, 28 * MM, 28 * MM)
_FOOT = Area(5 * MM, 37.5 * MM, 52 * MM, 10 * MM)
#: In points.
_SIZES, _SMALL = (15, 11, 7.5, 5.5), 8
_LONGEST_CLASS_NAME = 30


class _Face(NamedTuple):
    name: str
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
        _Face(card.pupil.real_name, card.pupil.username, card.spaced_password, card.link)
        for card in found
    ]
    design = Design(paper, language=languages.spoken(group.language) or languages.active())
    with translation.override(design.language):
        title = str(phrase("Login cards for %(group)s", group=group.name))
        return download(slow_work.run(_render, faces, group.name, design, title), title, "pdf")


def _render(faces: list[_Face], class_name: str, design: Design, title: str) -> bytes:
    width, height = _ACROSS * _WIDTH, _DOWN * _HEIGHT
    left, top = (design.size[0] - width) / 2, (design.size[1] - height) / 2
    places = Area(left, top, width, height).split(_ACROSS, _DOWN, gap=0)
    sizes = _sizes_of([face.name for face in faces], design.language)
    foot = [address(), Truncator(class_name).chars(_LONGEST_CLASS_NAME)]
    foot_size = _SMALL if len(foot[0]) <= 2 * _LONGEST_CLASS_NAME else _SIZES[-1]
    pages = []
    for number, (face, size) in enumerate(zip(faces, sizes, strict=True)):
        if number % len(places) == 0:
            pages.append(Page())
        place = places[number % len(places)]
        code = qr_drawing(face.link)
        pages[-1].pictures += [
            Picture(_numbers(face), place.x, place.y, MM),
            fit(code, _on(place, _CODE)),
        ]
        pages[-1].columns += [
            Column(_on(place, _NAME), size, [_bold(face.name)]),
            Column(_on(place, _FOOT), foot_size, [Paragraph(line, "plain") for line in foot]),
        ]
    return render_pdf(pages, design, title)


def _on(card: Area, part: Area) -> Area:
    return replace(part, x=card.x + part.x, y=card.y + part.y)


def _bold(text: str) -> Paragraph:
    return Paragraph("", "plain", lead=text, direction=direction_of(text))


def _sizes_of(texts: list[str], language: str) -> list[float]:
    """The largest size at which each name fits."""
    # No letter is much wider than an em, so a short text needs no measuring.
    sizes: dict[str, float] = {
        text: _SIZES[0] for text in texts if len(text) * _SIZES[0] < _NAME.width
    }
    for size in _SIZES:
        if left := [text for text in texts if text not in sizes]:
            heights = measure(tuple(map(_bold, left)), _NAME.width / size, language)
            sizes |= {
                t: size for t, ems in zip(left, heights, strict=True) if ems * size <= _NAME.height
            }
    return [sizes.get(text, _SIZES[-1]) for text in texts]


def _numbers(face: _Face) -> Drawing:
    """With the line to cut along, in millimetres."""
    width, height = _WIDTH / MM, _HEIGHT / MM
    edge = Paths([[(0, 0), (width, 0), (width, height), (0, height), (0, 0)]], 0.15, Ink.SOFT)
    rows = [
        (phrase_in_context("a pupil's, on their card", "Login"), face.login, 17),
        (phrase("Password"), face.password.replace(" ", "  "), 28.5),
    ]
    texts = [
        text
        for label, digits, y in rows
        for text in (
            Text(5, y, str(label), _SMALL / MM, anchor="start"),
            Text(5, y + 6, digits, 5.6, anchor="start", bold=True),
        )
    ]
    return Drawing(width, height, [edge, *texts], margin=0)
