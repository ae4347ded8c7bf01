"""The templates that a book starts from. A kind brings its own, and a chapter of the mixed one."""

from i18n import languages
from i18n.messages import phrase, sentences, worded
from puzzles import registry
from puzzles.engine.errors import NotFoundError
from puzzles.engine.kind import Json
from puzzles.registry import BookTemplate, KindSite

_EVERY_BOOK: Json = {
    "printer": "kdp",
    "captions": "number",
    "answers": True,
    "answers_per_page": 4,
    "title_page": True,
    "copyright_page": True,
    "contents": True,
    "how_to_play": True,
    "page_numbers": True,
    "solution_line": "black",
}
_EVERY_CHAPTER: Json = {"count": 20, "per_page": 1, "opening_page": True, "numbering": "continue"}


def templates() -> list[BookTemplate]:
    return [*(each for site in registry.sites() for each in site.book_templates), _mixed()]


def template_named(name: str) -> BookTemplate:
    for template in templates():
        if template.name == name:
            return template
    raise NotFoundError(phrase("There is no such template. Choose one from the list."))


def options_of(template: BookTemplate) -> Json:
    """In the active language, and from then on the maker's own words."""
    return {**_EVERY_BOOK, "language": languages.active(), **worded(dict(template.options))}


def chapters_of(template: BookTemplate) -> list[Json]:
    return [{**_EVERY_CHAPTER, **worded(dict(chapter))} for chapter in template.chapters]


def new_chapter(site: KindSite) -> Json:
    return {**_EVERY_CHAPTER, **worded(_chapter_of(site))}


def _chapter_of(site: KindSite) -> Json:
    return {"kind": site.kind.name, "title": site.menu_label, **site.book_chapter}


def _mixed() -> BookTemplate:
    notes = [site.book_language_note for site in registry.sites() if languages.active() != "en"]
    return BookTemplate(
        "mixed",
        phrase("A mixed book"),
        sentences([phrase("A chapter for every kind of puzzle."), *notes]),
        {
            "title": phrase("The Big Puzzle Mix"),
            "subtitle": phrase("Something for everyone"),
            "cover_text": phrase(
                "A chapter for every mood, with the rules at the front and all the solutions "
                "at the back. All you need is a pencil."
            ),
            "paper": "7x10",
            "typeface": "rounded",
            "levels": "stars",
            "cover": "gallery",
            "cover_colour": "purple",
        },
        [_chapter_of(site) | {"numbering": "restart"} for site in registry.sites()],
    )
