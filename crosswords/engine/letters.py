"""How text becomes the capitals in a grid's cells. The game's `letters.js` does the same."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

#: Languages in which i and ı are different letters, with the capitals İ and I.
DOTTED_I_LANGUAGES = ("tr", "az", "crh", "gag")
#: With Hebrew's geresh and gershayim, and the quotation mark that is typed for the latter.
_APOSTROPHES = re.compile("['`´‘’ʻʼ\u05f3\u05f4]|(?<=[\u0591-\u05ea])[\"“”](?=[\u05d0-\u05ea])")
#: Signs that help a reader but are not spelling: Cyrillic stress, Hebrew and Arabic vowels.
_READING_AIDS = re.compile(
    "(?<=[Ѐ-ӿ])[\u0300\u0301]|[\u0591-\u05bd\u05c1\u05c2\u05c7\u0640\u064b-\u0652]"
)
#: Greek capitals carry no stress, and a Hebrew final letter must cross its ordinary form.
_SAME_LETTER = str.maketrans("ΆΈΉΊΌΎΏךםןףץ", "ΑΕΗΙΟΥΩכמנפצ")
_GREEK_STRESS = re.compile("(?<=[ΪΫ])\u0301")

#: Letters that lose more than a mark when accents are dropped, or that are not Latin.
_PLAIN = {
    "Œ": "OE",
    "Æ": "AE",
    "Þ": "TH",
    "Ø": "O",
    "Ł": "L",
    "Đ": "D",
    "Ð": "D",
    "Ħ": "H",
    "Ё": "Е",
    "Ϊ": "Ι",
    "Ϋ": "Υ",
    "أ": "ا",
    "إ": "ا",
    "آ": "ا",
    "ٱ": "ا",
}
_PLAIN_IN_GERMAN = {"Ä": "AE", "Ö": "OE", "Ü": "UE"}
#: Letters that a language's alphabet has in their own right, so that they are no accents.
_OWN_LETTERS = {
    **dict.fromkeys(("es", "gl", "eu"), "Ñ"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "ÆØÅ"),
    **dict.fromkeys(("sv", "fi"), "ÅÄÖ"),
    **dict.fromkeys(DOTTED_I_LANGUAGES, "ÇĞİÖŞÜ"),
}


def has_dotted_i(language: str) -> bool:
    return language.partition("-")[0] in DOTTED_I_LANGUAGES


def capitals(text: str, language: str = "") -> str:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text))
    if has_dotted_i(language):
        text = text.replace("i", "İ")
    text = unicodedata.normalize("NFC", text.upper().replace("ẞ", "SS"))
    return _GREEK_STRESS.sub("", _READING_AIDS.sub("", text)).translate(_SAME_LETTER)


def spell(text: str, language: str = "") -> list[list[str]]:
    """The cells of each word of a phrase: "ice-cream" is ICE and CREAM."""
    if text.isascii() and text.isalpha() and not language:
        return [list(text.upper())]
    words: list[list[str]] = [[]]
    for character in capitals(text, language):
        category = unicodedata.category(character)
        if category[0] == "L" or category == "Nd":
            words[-1].append(character)
        elif category[0] == "M" and words[-1]:
            words[-1][-1] += character
        elif category != "Cf" and character != ".":
            words.append([])
    return [word for word in words if word]


def cells_of(text: str, language: str = "") -> list[str]:
    return [cell for word in spell(text, language) for cell in word]


@lru_cache(maxsize=64)
def plain_letters(language: str) -> Mapping[str, str]:
    """The exceptions to the rule that a Latin letter just loses its marks."""
    spoken = language.partition("-")[0]
    kept = {letter: letter for letter in _OWN_LETTERS.get(spoken, "")}
    return _PLAIN | (_PLAIN_IN_GERMAN if spoken == "de" else kept)


def without_accents(cells: Iterable[str], language: str = "") -> list[str]:
    """É becomes E, and Œ two cells. In other scripts a mark is part of the spelling, and stays."""
    exceptions, plain = plain_letters(language), list[str]()
    for cell in cells:
        base = unicodedata.normalize("NFD", cell)[0]
        letters = exceptions.get(cell) or (base if base.isascii() else exceptions.get(base))
        plain += letters or [cell]
    return plain


def runs_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")
