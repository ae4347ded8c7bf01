"""Recognise header and title rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from crosswords.engine.reading.rows import SPACE, Row, Separator

AUTO, HEADING, ENTRY = "auto", "heading", "entry"
#: A header is looked for among this many rows, since titles may stand above it.
MOST_HEADING_ROWS = 8

_WORD_NAMES = re.compile(
    r"(?:the |target |key |spelling )?(?:words?|answers?|terms?|entry|entries|solutions?|phrase"
    r"|vocab(?:ulary)?|keywords?|wort|wörter|begriff|antwort|lösung|mots?|réponse|palabras?"
    r"|respuesta|parola|palavra|woord|ord|svar|sana|słowo|hasło|slovo|kelime|sözcük|cevap"
    r"|слово|слова|ответ|термин|відповідь|λέξη)"
)
_CLUE_NAMES = re.compile(
    r"clues?|hints?|definitions?|meanings?|questions?|descriptions?|translations?|hinweis|frage"
    r"|bedeutung|beschreibung|indice|définition|pistas?|definición|pregunta|definizione|indizio"
    r"|dica|omschrijving|ledetråd|ledtråd|forklaring|vihje|definicja|i\u0307?pucu|soru|tanım"
    r"|подсказка|вопрос|определение|значение|описание|підказка|ορισμός"
)
_TITLE = re.compile(
    r"^#|:$|^(?:\S+ ){1,2}(?:words|crossword)$|\b(?:week|unit|lesson|chapter|year|grade|list) \d"
    r"|\b(?:word ?list|spellings|spelling (?:list|words)|vocabulary list)\b",
    re.IGNORECASE,
)


class Columns(NamedTuple):
    word: int | None
    clue: int | None


def named_columns(cells: Sequence[str]) -> Columns:
    """The cells that are called what a column of words, or of clues, would be."""
    names = [cell.strip(" \t\"'“”*:#_").lower() for cell in cells]
    word = next((at for at, name in enumerate(names) if _WORD_NAMES.fullmatch(name)), None)
    clue = next((at for at, name in enumerate(names) if _CLUE_NAMES.fullmatch(name)), None)
    return Columns(word, clue)


def is_header(cells: Sequence[str]) -> bool:
    return None not in named_columns(cells)


def looks_like_title(text: str) -> bool:
    """Short, and worded as titles are. Only ever asked of a list's first rows."""
    return text.startswith("#") or (len(text.split()) <= 8 and bool(_TITLE.search(text.strip())))


def count_headings(rows: Sequence[Row], separator: Separator, first_row: str) -> int:
    """How many of the rows, none of them empty, stand above the first entry."""
    if first_row == ENTRY:
        return 0
    for index, row in enumerate(rows[:MOST_HEADING_ROWS]):
        if is_header(row.cells):
            return index + 1
    count = int(first_row == HEADING)
    while count < min(MOST_HEADING_ROWS, len(rows) - 2):
        if not _is_title(rows[count], rows[count + 1 : count + 50], separator):
            break
        count += 1
    return count


def heading_doubt(headings: Sequence[Row], entries: Sequence[Row]) -> str:
    """Says so if a heading could well be an entry, or the first entry a heading."""
    for row in headings:
        one_word = row.text.strip(",; \t").isalnum() and row is headings[-1]
        if (one_word or row.has_clue) and not (is_header(row.cells) or looks_like_title(row.text)):
            return (
                f"“{row.text[:60]}” was read as a heading. "
                "If it is an answer, make the first row an entry."
            )
    capitalised = [row.text[:2].istitle() for row in entries[:50]]
    if not headings and len(entries) > 2 and capitalised[0] and not any(capitalised[1:]):
        return (
            f"“{entries[0].text[:60]}” was read as an entry. "
            "If it is a title, make the first row a heading."
        )
    return ""


def _is_title(row: Row, later: Sequence[Row], separator: Separator) -> bool:
    if row.text.startswith("#") or _is_half_a_header(row):
        return True
    if not row.has_clue and _clues_are_the_rule(later):
        return True
    if looks_like_title(row.text):
        return not row.has_clue or separator is SPACE or looks_like_title(row.cells[0])
    set_apart = later[0].line > row.line + 1 and later[-1].line - later[0].line < len(later)
    return set_apart and (not row.has_clue or separator is SPACE)


def _is_half_a_header(row: Row) -> bool:
    """Such as "Word", "Animal,Clue" or "Word,Spanish", but not "word,part of a sentence"."""
    word, clue = named_columns(row.cells)
    if not row.has_clue:
        return word is not None
    cells = [cell.split() for cell in row.cells if cell.strip()]
    labels = all(len(words) == 1 and words[0][0].isupper() for words in cells)
    return bool(clue) or (word is not None and labels)


def _clues_are_the_rule(rows: Sequence[Row]) -> bool:
    """Whether, after any further titles, every row has a clue."""
    clued = [row.has_clue for row in rows]
    return 2 * sum(clued) > len(clued) and all(clued[clued.index(True) :])
