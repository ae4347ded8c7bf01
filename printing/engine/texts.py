"""Options whose text is printed. It loses the control characters that no font or database takes."""

import unicodedata
from dataclasses import dataclass

from i18n.messages import phrase
from puzzles.engine.errors import OptionError
from puzzles.engine.options import TextOption


class TitleOption(TextOption):
    def read(self, value: object) -> str:
        return _one_line(super().read(value))


@dataclass(frozen=True, kw_only=True)
class LinesOption(TextOption):
    multiline: bool = True
    most_lines: int | None = None

    def read(self, value: object) -> str:
        # A browser counts a line break as one character, and then sends two.
        text = value.replace("\r\n", "\n") if isinstance(value, str) else value
        lines = [line for line in map(_one_line, super().read(text).splitlines()) if line]
        if self.most_lines and len(lines) > self.most_lines:
            problem = phrase(
                "%(option)s may have at most %(most)s lines.",
                option=self.label,
                most=self.most_lines,
            )
            raise OptionError(self.name, problem)
        return "\n".join(lines)


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    return "".join(c for c in text if unicodedata.category(c) not in {"Cc", "Cs"}).strip()
