"""What a header row calls its columns, and what each name says that the column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from crosswords.engine.languages import TAGS_BY_NAME
from crosswords.engine.reading.rows import NOTE

_LONGEST_NAME = 40
MOST_COLUMNS = 100


class Role(Enum):
    """ANSWER outranks WORD, and CLUE outranks MEANING, in a header that has both."""

    ANSWER = auto()
    WORD = auto()
    CLUE = auto()
    MEANING = auto()
    #: A side of a flashcard, such as a language. It may hold either the answers or the clues.
    SIDE = auto()
    #: Ids, scores, tags and the like, which are neither.
    DETAIL = auto()


_NAMES = {
    Role.ANSWER: (
        r"answers?|solutions?|antwort(?:en)?|lösung(?:swort)?|réponses?|respuestas?|solución"
        r"|risposta|resposta|antwoord|svar|vastaus|hasło|odpowiedź|cevap|ответы?|відповідь"
        r"|απάντηση|תשובה|الإجابة|الجواب|答案|答え|정답"
    ),
    Role.WORD: (
        r"words?|terms?|entry|entries|phrase|vocab(?:ulary)?|keywords?|headword|lemma|wort|wörter"
        r"|begriff|vokabel|mots?|terme|palabras?|término|parola|palavra|woord|ord|sana|słowo|slovo"
        r"|kelime|sözcük|слово|слова|термин|λέξη|מילה|الكلمة|كلمة|单词|词语|單字|単語|단어"
    ),
    Role.CLUE: (
        r"clues?|hinweis|indice|pistas?|indizio|dica|ledetråd|ledtråd|vihje|i\u0307?pucu"
        r"|подсказка|підказка|רמז|提示|ヒント|힌트"
    ),
    Role.MEANING: (
        r"hints?|definitions?|meanings?|questions?|descriptions?|translations?|explanation|gloss"
        r"|prompt|frage|bedeutung|beschreibung|übersetzung|définitions?|traduction|definición"
        r"|pregunta|significado|traducción|definizione|domanda|definição|pergunta|omschrijving"
        r"|betekenis|vraag|forklaring|definicja|pytanie|soru|tanım|anlam|вопрос|определение"
        r"|значение|описание|перевод|ορισμός|הגדרה|المعنى|التعريف|释义|意思|意味|뜻"
    ),
    Role.SIDE: r"front|back|(?:side|field|column) ?[ab12]|vorderseite|rückseite|recto|verso",
    Role.DETAIL: (
        r"(?:\w+ )?(?:id|guid|uuid|no\.?|nr\.?|num|number|index|rank|score|count|length|type|url)"
        r"|points|weight|freq(?:uency)?|rating|level|difficulty|tags?|deck|category|topic|pos"
        r"|part of speech|date|author|image|audio|enumeration|direction|pronunciation|ipa"
    ),
}
_QUALIFIED = "(?:(?:the|target|key|spelling|correct|crossword) )?(?:{})(?: text| ?1)?"
_PATTERNS = {role: re.compile(_QUALIFIED.format(names)) for role, names in _NAMES.items()}


class Columns(NamedTuple):
    word: int | None
    clue: int | None


def roles_of(cells: Sequence[str]) -> list[Role | None]:
    return [_role(cell) if len(cell) <= _LONGEST_NAME else None for cell in cells[:MOST_COLUMNS]]


def named_columns(cells: Sequence[str]) -> Columns:
    """The cells that are called what a column of words, or of clues, would be."""
    roles = roles_of(cells)

    def first(*wanted: Role) -> int | None:
        return next((roles.index(role) for role in wanted if role in roles), None)

    return Columns(first(Role.ANSWER, Role.WORD), first(Role.CLUE, Role.MEANING))


@lru_cache(maxsize=1024)
def _role(cell: str) -> Role | None:
    name = NOTE.sub("", cell).replace("_", " ").strip(" \t\"'“”*:#").lower()
    if name in TAGS_BY_NAME:
        return Role.SIDE
    language, _, rest = name.partition(" ")
    name = rest if language in TAGS_BY_NAME else name  # As in "French word".
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(name)), None)
