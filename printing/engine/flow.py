"""Flowing a sheet's text, such as clues, through columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from printing.engine.page import Area, Column, Paragraph, Ruler
from puzzles.engine.shapes import Sheet

#: Text is measured once, this many ems wide. No column is narrower, so none comes out longer.
_COLUMN_EMS = 16.0
_GAP_EMS = 1.2


@dataclass(frozen=True)
class Flow:
    """Paragraphs that are still to be placed, each with its height in ems."""

    paragraphs: Sequence[Paragraph]
    heights: Sequence[float]
    language: str

    @classmethod
    def of(cls, sheet: Sheet, ruler: Ruler) -> "Flow":
        paragraphs: list[Paragraph] = []
        for block in sheet.text:
            paragraphs += [Paragraph(block.heading, "heading")] if block.items else []
            paragraphs += [
                Paragraph(text, "item" if label else "plain", label) for label, text in block.items
            ]
        heights = ruler(tuple(paragraphs), _COLUMN_EMS - 0.1, sheet.language) if paragraphs else []
        return cls(paragraphs, heights, sheet.language)

    def depth_in(self, width: float, size: float) -> float:
        """The least depth in which even columns hold all of the text."""
        columns = _column_count(width, size)
        least = max(sum(self.heights) / columns, *self.heights)
        depths = (least + step / 2 for step in count())
        return size * next(ems for ems in depths if self._holds(columns, ems))

    def pour(self, area: Area, size: float) -> tuple[list[Column], "Flow"]:
        """Columns that fill the area, and what is left over."""
        columns, start = [], 0
        for place in area.split(_column_count(area.width, size), 1, _GAP_EMS * size):
            # The small allowance undoes rounding, so a depth from `depth_in` always suffices.
            end = self._column_end(start, area.height / size + 1e-6)
            if end > start:
                text = self.paragraphs[start:end]
                columns.append(Column(place, size, text, language=self.language))
            start = end
        rest = replace(self, paragraphs=self.paragraphs[start:], heights=self.heights[start:])
        return columns, rest

    def _holds(self, columns: int, ems: float) -> bool:
        end = 0
        for _ in range(columns):
            end = self._column_end(end, ems)
        return end == len(self.heights)

    def _column_end(self, start: int, ems: float) -> int:
        end = start
        while end < len(self.heights) and self.heights[end] <= ems:
            ems -= self.heights[end]
            end += 1
        strands_heading = end > start and self.paragraphs[end - 1].style == "heading"
        return end - strands_heading


def _column_count(width: float, size: float) -> int:
    return max(1, int((width / size + _GAP_EMS) / (_COLUMN_EMS + _GAP_EMS)))


def sizes_for(width: float) -> list[float]:
    """Readable type sizes, largest first, at which a column fits that width."""
    return [size for size in (12, 11, 10, 9, 8, 7.5) if size * _COLUMN_EMS <= width]
