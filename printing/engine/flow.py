"""Flowing a sheet's text, such as clues, through columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from printing.engine.page import ABOVE_HEADING, Area, Column, Paragraph, Ruler, direction_of
from puzzles.engine.shapes import Sheet

#: Lists are measured once, this many ems wide. No column is narrower, so none comes out longer.
_COLUMN_EMS = 16.0
_GAP_EMS = 1.2
#: The extra depth that it is worth to keep blocks apart.
_WORTH_EMS = 4
_ROUNDING = 1e-6
_LIST_SIZES = (12, 11, 10, 9, 8, 7.5)
_PROSE_SIZES = (9, 7.5)


@dataclass(frozen=True)
class Flow:
    """Paragraphs that are still to be placed at one type size, each with its height in ems."""

    paragraphs: Sequence[Paragraph]
    heights: Sequence[float]
    language: str
    size: float
    columns: int
    #: Each block starts a column of its own.
    apart: bool = False

    @classmethod
    def of(cls, sheet: Sheet, width: float, size: float, ruler: Ruler) -> "Flow":
        """A list is set in columns, and a paragraph or two across the whole width."""
        paragraphs, ems = paragraphs_of(sheet), width / size
        column = ems if is_prose(sheet) else _COLUMN_EMS
        columns = max(1, int((ems + _GAP_EMS) / (column + _GAP_EMS)))
        heights = ruler(paragraphs, round(column - 0.1, 2), sheet.language)
        flow = cls(paragraphs, heights, sheet.language, size, columns)
        if 1 < len(sheet.text) <= columns:
            apart = replace(flow, apart=True)
            return apart if apart.depth <= flow.depth + _WORTH_EMS * size else flow
        return flow

    @property
    def depth(self) -> float:
        """The least depth in which even columns hold all of the text."""
        least = max(sum(self.heights) / self.columns, *self.heights)
        depths = (least + step / 2 for step in count())
        return self.size * next(ems for ems in depths if self._holds(ems))

    def pour(self, area: Area) -> tuple[list[Column], "Flow"]:
        """Columns that fill the area, and what is left over."""
        columns, start = [], 0
        for place in area.split(self.columns, 1, _GAP_EMS * self.size):
            end = self._column_end(start, area.height / self.size)
            if end > start:
                text = self.paragraphs[start:end]
                lift = ABOVE_HEADING * self.size if text[0].style == "heading" else 0
                columns.append(Column(place.below(-lift), self.size, text, language=self.language))
            start = end
        rest = replace(self, paragraphs=self.paragraphs[start:], heights=self.heights[start:])
        return columns, rest

    def _holds(self, ems: float) -> bool:
        end = 0
        for _ in range(self.columns):
            end = self._column_end(end, ems)
        return end == len(self.heights)

    def _column_end(self, start: int, ems: float) -> int:
        end = start
        while end < len(self.heights) and self.heights[end] <= ems + _ROUNDING:
            if self.apart and end > start and self.paragraphs[end].style == "heading":
                break
            ems -= self.heights[end]
            end += 1
        strands_heading = end > start and self.paragraphs[end - 1].style == "heading"
        return end - strands_heading


def paragraphs_of(sheet: Sheet) -> tuple[Paragraph, ...]:
    """In the active language. They are plain text from here on, since measures are cached."""
    paragraphs: list[Paragraph] = []
    for block in sheet.text:
        way = direction_of(" ".join(text for _, text in block.items))
        if block.heading and block.items:
            paragraphs.append(Paragraph(str(block.heading), "heading", "", way))
        paragraphs += [
            Paragraph(str(text), "item" if label else "plain", label, way)
            for label, text in block.items
        ]
    return tuple(paragraphs)


def sizes_for(sheet: Sheet, width: float) -> list[float]:
    """Readable type sizes, largest first, at which a column fits that width."""
    sizes = _PROSE_SIZES if is_prose(sheet) else _LIST_SIZES
    return [size for size in sizes if size * _COLUMN_EMS <= width]


def is_prose(sheet: Sheet) -> bool:
    return sum(len(block.items) for block in sheet.text) <= 2
