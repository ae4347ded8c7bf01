"""A name or a number in heavy type, in whichever of the host's fonts have its letters."""

import subprocess
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from i18n.messages import phrase
from mazes.outlining.masks import as_rows
from puzzles.engine.errors import ConflictError, OptionError

NONE_TYPED = phrase("Type a name or a number.")

_EM = 120
#: Added all round each stroke, so that it has room for more than one corridor.
_SPREAD = 3
_LINE_GAP = 14
_BOLD = 200
_LISTING = "%{family[0]}\t%{weight}\t%{slant}\t%{width}\t%{index}\t%{file}\n"


@dataclass(frozen=True, order=True)
class _Font:
    """Sorted with the plainest bold faces first."""

    rank: tuple[bool, bool, int, int, int, int]
    path: str
    index: int


def rows_of(text: str) -> list[str]:
    """Each word has a line of its own, which keeps a long name from making a thin strip."""
    words = unicodedata.normalize("NFC", text).split()
    lines = [line.crop(box) for line in map(_draw, words) if (box := line.getbbox())]
    if not lines:
        raise OptionError("shape_text", NONE_TYPED)
    height = sum(line.height + _LINE_GAP for line in lines)
    page, top = Image.new("L", (max(line.width for line in lines), height)), 0
    for line in lines:
        page.paste(line, ((page.width - line.width) // 2, top))
        top += line.height + _LINE_GAP
    return as_rows(page)


def _draw(word: str) -> Image.Image:
    runs = _runs(word)
    directions = [way for way in map(unicodedata.bidirectional, word) if way in ("L", "R", "AL")]
    if directions and directions[0] != "L":
        runs.reverse()
    faces = [(run, ImageFont.truetype(font.path, _EM, font.index)) for run, font in runs]
    width = sum(face.getlength(run) for run, face in faces)
    line, left = Image.new("L", (int(width) + 2 * _EM, 4 * _EM)), float(_EM)
    for run, face in faces:
        ImageDraw.Draw(line).text((left, 2 * _EM), run, 255, face, "ls", stroke_width=_SPREAD)
        left += face.getlength(run)
    return line


def _runs(word: str) -> list[tuple[str, _Font]]:
    """The longest stretches that one font can set, so that letters join as their script wants."""
    runs: list[tuple[str, frozenset[_Font]]] = []
    for letter in word:
        if _is_unseen(letter):
            runs[-1:] = [(run + letter, fonts) for run, fonts in runs[-1:]]
        elif not (fonts := _fonts_with(letter)):
            shown = letter if letter.isprintable() else f"U+{ord(letter):04X}"
            problem = phrase("This site has no font with “%(letter)s”. Leave it out.", letter=shown)
            raise OptionError("shape_text", problem)
        elif runs and (shared := runs[-1][1] & fonts):
            runs[-1] = runs[-1][0] + letter, shared
        else:
            runs.append((letter, fonts))
    return [(run, min(fonts)) for run, fonts in runs]


def _is_unseen(letter: str) -> bool:
    """Joiners and variation selectors steer their neighbours, and need no glyph."""
    return letter in "\u200c\u200d\u200e\u200f" or "\ufe00" <= letter <= "\ufe0f"


@lru_cache(maxsize=128)
def _fonts_with(letter: str) -> frozenset[_Font]:
    if not letter.isprintable():
        return frozenset()
    pattern = f":charset={ord(letter):x}:color=false:outline=true:variable=false"
    try:
        command = ["fc-list", "--format", _LISTING, pattern]
        listing = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        problem = phrase("This site cannot make a maze of letters until its host installs fonts.")
        raise ConflictError(problem, code="fonts_unavailable", field="shape_text") from error
    return frozenset(_font(*line.split("\t")) for line in listing.splitlines())


def _font(family: str, weight: str, slant: str, width: str, index: str, path: str) -> _Font:
    heavy, slanted, wide = (int(float(value or 0)) for value in (weight, slant, width))
    plain = not family.startswith("Noto Sans"), "Sans" not in family
    return _Font(
        (*plain, slanted, abs(wide - 100), abs(heavy - _BOLD), len(family)), path, int(index)
    )
