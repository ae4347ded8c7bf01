"""Laying out a book. It is paginated first, so that any run of pages can be drawn alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from printing.engine.design import Design
from printing.engine.figures import Figure, place_spilling, place_whole
from printing.engine.frames import frame
from printing.engine.legibility import legible
from printing.engine.page import Area, Page, Ruler

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
_GAP = 18


class Footprint(NamedTuple):
    """How many pages a figure needs to itself (0 if it can share), and its cell in points."""

    own_pages: int
    cell: float


class Leaf(NamedTuple):
    """Which figures, counted from 0, start on page `number`."""

    number: int
    figures: Sequence[int]
    own_pages: int


@dataclass(frozen=True)
class Section:
    """The puzzles of a book, or its keys."""

    design: Design
    ruler: Ruler
    keys: bool = False

    @property
    def per_page(self) -> int:
        return self.design.answers_per_page if self.keys else self.design.per_page

    @cached_property
    def slot(self) -> Area:
        """The room that one figure has on a page."""
        return self._slots(self._frame(1)[1])[0]

    def footprint(self, figure: Figure) -> Footprint:
        shared = place_whole(figure, self.slot, self.ruler)
        pages = [shared] if shared else place_spilling(figure, self._areas(1), self.ruler)
        return Footprint(0 if shared else len(pages), pages[0].pictures[-1].scale)

    def paginate(self, own_pages: Sequence[int], first_number: int) -> list[Leaf]:
        return shared_out(dict(enumerate(own_pages)), self.per_page, first_number)

    def pages(self, leaf: Leaf, figures: Sequence[Figure], name: str = "") -> list[Page]:
        """The pages of a leaf, given its figures and the name of whoever they are for."""
        if leaf.own_pages:
            pages = place_spilling(figures[0], self._areas(leaf.number), self.ruler)
            for number, page in zip(count(leaf.number, self.step), pages):
                page.add(self._frame(number, name)[0])
        else:
            page, area = self._frame(leaf.number, name)
            for figure, slot in zip(figures, self._slots(area), strict=False):
                placed = place_whole(figure, slot, self.ruler)
                assert placed is not None, "its footprint said that it could share a page"
                page.add(placed)
            pages = [page]
        for page in pages:
            page.pictures = [legible(each, self.design, keys=self.keys) for each in page.pictures]
        return pages

    @property
    def step(self) -> int:
        """From one of its pages to the next."""
        return 2 if self.design.blank_backs and not self.keys else 1

    def lay_out(self, figures: Sequence[Figure], first_number: int = 1) -> Iterator[Page]:
        """Every page of a few figures at once."""
        own_pages = [self.footprint(figure).own_pages for figure in figures]
        for leaf in self.paginate(own_pages, first_number):
            yield from self.pages(leaf, [figures[index] for index in leaf.figures])

    def _frame(self, number: int, name: str = "") -> tuple[Page, Area]:
        return frame(self.design, number, self.ruler, keys=self.keys, name=name)

    def _areas(self, first_number: int) -> Iterator[Area]:
        return (self._frame(number)[1] for number in count(first_number, self.step))

    def _slots(self, area: Area) -> list[Area]:
        return area.split(*GRIDS[self.per_page], _GAP)


def shared_out(own_pages: Mapping[int, int], per_page: int, first_number: int = 1) -> list[Leaf]:
    """Figures in order, each with the number of pages that it needs to itself."""
    leaves: list[Leaf] = []
    for index, own in own_pages.items():
        last = leaves[-1] if leaves else None
        if last and not own and not last.own_pages and len(last.figures) < per_page:
            leaves[-1] = last._replace(figures=[*last.figures, index])
        else:
            leaves.append(Leaf(next_number(leaves, first_number), [index], own))
    return leaves


def next_number(leaves: Sequence[Leaf], first_number: int) -> int:
    """The number of the page after these leaves."""
    return leaves[-1].number + max(1, leaves[-1].own_pages) if leaves else first_number
