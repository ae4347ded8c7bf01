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
_OWN_FIELDS = ("title", "count", "per_page", "intro")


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


def new_chapter(site: KindSite | None, like: Json) -> Json:
    """Of that kind, or else for a list of codes. It opens and is numbered `like` another."""
    kept = {name: like[name] for name in ("opening_page", "numbering") if name in like}
    return {**_EVERY_CHAPTER, **kept, **(worded(_chapter_of(site)) if site else {})}


def recast(fields: Json, site: KindSite | None) -> Json:
    """A chapter of another kind in that one's place, with all that does not depend on the kind."""
    kept = {name: fields[name] for name in _OWN_FIELDS if name in fields}
    usual_titles = {str(_chapter_of(each)["title"]) for each in registry.sites()}
    if kept.get("title") in usual_titles:
        del kept["title"]
    return new_chapter(site, fields) | kept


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
