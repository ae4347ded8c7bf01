"""The kinds that this site offers. Each app registers its own when it loads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django.urls import reverse

from accounts.visitors import Visitor
from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import CodeError, OptionError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import Option
from puzzles.engine.shapes import Drawing


@dataclass(frozen=True)
class Chapter:
    """A stretch of the path: each puzzle's code, with the seconds that earn its star for time."""

    label: str
    steps: Mapping[str, int]


@dataclass(frozen=True)
class BookTemplate:
    """A book to start from. Its `options` and `chapters` hold a print order's fields."""

    name: str
    label: str
    description: str
    options: Mapping[str, object]
    chapters: Sequence[Mapping[str, object]]


class KindSite:
    """How a kind joins the site.

    Its app provides `templates/APP/game.html`, and `game/index.js`, `game.css`, `cover.svg` and
    `cover.png` in `static/APP/`. It may provide `urls.py` and `api/urls.py`.
    """

    app: ClassVar[str]
    kind: ClassVar[AnyKind]
    #: Replaces the generic fields for the kind's options, wherever a puzzle is asked for.
    options_template: ClassVar[str] = ""
    #: Links and forms of the kind's own, shown under the game.
    tools_template: ClassVar[str] = ""
    #: The label of the button that gives up a run and opens another.
    restart_label: ClassVar[str] = phrase("Start again")
    # A kind's name cannot be put into a sentence, since other languages would bend one or both.
    new_label: ClassVar[str] = phrase("New puzzle")
    daily_label: ClassVar[str] = phrase("Daily puzzle")
    this_label: ClassVar[str] = phrase("This puzzle")
    play_this_label: ClassVar[str] = phrase("Play this puzzle")
    #: One sentence, shown with the cover before Start.
    how_to_play: ClassVar[str] = ""
    #: Numbered puzzles that teach the kind, in order.
    path: ClassVar[Sequence[Chapter]] = ()
    #: Request fields that `prepare_options` reads, each with its JSON schema.
    input_fields: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    #: Those of them that hold typed text, which a book's chapter offers again for correction.
    typed_fields: ClassVar[Sequence[str]] = ()
    #: Options that pages start from, where they differ from the API's defaults.
    suggested_options: ClassVar[Mapping[str, object]] = {}
    book_templates: ClassVar[Sequence[BookTemplate]] = ()
    #: What options are called on the printing pages, where a sheet is not quite the game.
    sheet_option_labels: ClassVar[Mapping[str, str]] = {}
    #: The fields of a new chapter of this kind, which is also its chapter of the mixed book.
    book_chapter: ClassVar[Mapping[str, object]] = {}
    #: What a reader of another language than English should know about that chapter.
    book_language_note: ClassVar[str] = ""

    @property
    def menu_label(self) -> str:
        return self.kind.plural

    @property
    def game_template(self) -> str:
        return f"{self.app}/game.html"

    @property
    def stylesheet(self) -> str:
        return f"{self.app}/game.css"

    @property
    def cover(self) -> str:
        """A picture of the kind, to stand for a puzzle that must not be seen yet."""
        return f"{self.app}/cover.svg"

    @property
    def cover_png(self) -> str:
        """The cover for chat apps, which show no SVG."""
        return f"{self.app}/cover.png"

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s puzzle", "%(count)s puzzles", count)

    def how_many_sheets(self, count: int) -> str:
        """As `how_many`, by the name that they have on paper."""
        return self.how_many(count)

    def book_options(self, given: Mapping[str, object]) -> Mapping[str, object]:
        """The options that a book's puzzles have, unless they are among those given."""
        return self.suggested_options

    def paper_rules(self, codes: Sequence[str]) -> Sequence[str]:
        """A paragraph or two on how to solve those puzzles with a pencil."""
        return [self.how_to_play]

    def home_url(self) -> str:
        """Where the menu leads."""
        return reverse("play:featured", args=[self.kind.name, "easy"])

    def menu_links(self) -> Sequence[tuple[str, str]]:
        """The label and address of each other page of the kind's that the menu offers."""
        return ()

    def detour(self, measures: Mapping[str, float]) -> float | None:
        """How much longer a won game's route was than the shortest, as a share, if it has one."""
        return None

    def featured_options(self, level: str, day_number: int) -> Mapping[str, object]:
        """Options for a day's `easy`, `medium` or `hard` puzzle. A change alters past days too."""
        return {"level": level}

    def makes_quickly(self, code: str) -> bool:
        """Whether generating is sure to take a few milliseconds, and so is not slow work."""
        return False

    def look_picture(self, name: str, value: str) -> Drawing | None:
        """A small picture by which to choose that value of one of the kind's `looks`."""
        return None

    def missing_source(self, key: str) -> str:
        """Why a code that names a source does not work here."""
        return phrase(
            "This site has no list “%(key)s”. A code works only where it was made.", key=key
        )

    def prepare_options(
        self, given: Mapping[str, object], visitor: Visitor | None
    ) -> Mapping[str, object]:
        """Turn a request's own input, such as an upload, into options that the kind can read."""
        return given


_sites: dict[str, KindSite] = {}


def register(site: KindSite) -> None:
    _sites[site.kind.name] = site


def sites() -> list[KindSite]:
    return list(_sites.values())


def looks() -> list[Option]:
    """The options that change how any kind is drawn. No two kinds give one the same name."""
    return [option for site in sites() for option in site.kind.looks]


def site_named(name: object) -> KindSite:
    """The kind of that name; the first kind if no name is given."""
    if name is None or name == "":
        return sites()[0]
    if not isinstance(name, str) or (site := _sites.get(name.strip().lower())) is None:
        raise OptionError("kind", phrase("The kind must be one of: %(kinds)s.", kinds=[*_sites]))
    return site


def kind_for(tidied_code: str) -> AnyKind:
    """The kind whose word starts the code, or else the one whose codes have no word."""
    kinds = [site.kind for site in sites() if tidied_code.startswith(site.kind.code_word)]
    if not kinds:
        raise CodeError(phrase("This site has no kind of puzzle whose codes start like that."))
    return max(kinds, key=lambda kind: len(kind.code_word))
