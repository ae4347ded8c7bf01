"""Recognise header and title rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from crosswords.engine.reading.rows import SPACE, Row, Separator

AUTO, HEADING, ENTRY = "auto", "heading", "entry"
_WORD_NAMES = re.compile(
    r"(?:the |target |key |spelling )?(?:words?|answers?|terms?|entry|entries|solutions?|phrase"
    r"|vocab(?:ulary)?|keywords?|wort|wörter|begriff|antwort|lösung|mots?|réponse|palabras?"
    r"|respuesta|parola|palavra|woord|ord|svar|sana|słowo|hasło|slovo|kelime|sözcük|cevap"
    r"|слово|слова|ответ|термин|відповідь|λέξη)"
)
_CLUE_NAMES = re.compile(
    r"clues?|hints?|definitions?|meanings?|questions?|descriptions?|translations?|hinweis|frage"
    r"|bedeutung|indice|définition|pistas?|definición|pregunta|definizione|indizio|dica"
    r"|omschrijving|ledetråd|ledtråd|forklaring|vihje|definicja|ipucu|i̇pucu|soru|tanım"
    r"|подсказка|вопрос|определение|значение|описание|підказка|ορισμός"
)
_TITLE = re.compile(
    r"^#|:$|\b(?:week|unit|lesson|chapter|year|grade|list|term) \d"
    r"|\b(?:word ?list|spellings|spelling (?:list|words)|vocabulary list|\w+ crossword|\w+ words$)",
    re.IGNORECASE,
)
#: A header is looked for among this many rows, since titles may stand above it.
MOST_HEADING_ROWS = 8


class Columns(NamedTuple):
    word: int
    clue: int | None


def header_columns(cells: Sequence[str]) -> Columns | None:
    """Where a header row says that the words and clues are, if this is one."""
    names = [cell.strip(" \t\"'“”*:#_").lower() for cell in cells]
    word = next((at for at, name in enumerate(names) if _WORD_NAMES.fullmatch(name)), None)
    clue = next((at for at, name in enumerate(names) if _CLUE_NAMES.fullmatch(name)), None)
    if word is None or (clue is None and any(names[:word] + names[word + 1 :])):
        return None
    return Columns(word, clue)


def looks_like_title(text: str) -> bool:
    """Short, and worded as titles are. Only ever asked of a list's first rows."""
    return text.startswith("#") or (len(text.split()) <= 8 and bool(_TITLE.search(text.strip())))


def names_both_columns(cells: Sequence[str]) -> bool:
    columns = header_columns(cells)
    return columns is not None and columns.clue is not None


def count_headings(rows: Sequence[Row], separator: Separator, first_row: str) -> int:
    """How many of the rows, none of them empty, stand above the first entry."""
    if first_row == ENTRY:
        return 0
    for index, row in enumerate(rows[:MOST_HEADING_ROWS]):
        if names_both_columns(row.cells):
            return index + 1
    count = int(first_row == HEADING)
    while count < min(MOST_HEADING_ROWS, len(rows) - 2):
        if not _is_title(rows[count], rows[count + 1 : count + 50], separator):
            break
        count += 1
    return count


def _is_title(row: Row, later: Sequence[Row], separator: Separator) -> bool:
    if header_columns(row.cells) or row.text.startswith("#"):
        return True
    if not row.has_clue and _clues_are_the_rule(later):
        return True
    if looks_like_title(row.text):
        return not row.has_clue or separator is SPACE or looks_like_title(row.cells[0])
    set_apart = later[0].line > row.line + 1 and later[-1].line - later[0].line < len(later)
    return set_apart and (not row.has_clue or separator is SPACE)


def _clues_are_the_rule(rows: Sequence[Row]) -> bool:
    """Whether, after any further titles, every row has a clue."""
    clued = [row.has_clue for row in rows]
    return 2 * sum(clued) > len(clued) and all(clued[clued.index(True) :])
