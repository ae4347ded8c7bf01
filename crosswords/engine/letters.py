"""How text becomes the capitals in a grid's cells. The game's `letters.js` does the same."""

import re
import unicodedata

#: Languages in which i and ı are different letters, with the capitals İ and I.
DOTTED_I_LANGUAGES = ("tr", "az", "crh", "gag")
_APOSTROPHES = re.compile("['`´‘’ʻʼ]")
#: Signs that help a reader but are not spelling: Cyrillic stress, Hebrew and Arabic vowels.
_READING_AIDS = re.compile(
    "(?<=[Ѐ-ӿ])[\u0300\u0301]|[\u0591-\u05bd\u05c1\u05c2\u05c7\u0640\u064b-\u0652]"
)
#: Greek capitals carry no stress, and a Hebrew final letter must cross its ordinary form.
_SAME_LETTER = str.maketrans("ΆΈΉΊΌΎΏךםןףץ", "ΑΕΗΙΟΥΩכמנפצ")
_GREEK_STRESS = re.compile("(?<=[ΪΫ])\u0301")


def capitals(text: str, language: str = "") -> str:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text))
    if language.partition("-")[0] in DOTTED_I_LANGUAGES:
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


def runs_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")
