"""Which legacy code page a file is in.

A word list may have only three accented letters, which is too few for a general detector. So each
alphabet's code page is tried as each of its languages, and the reading that would surprise least
is taken. chardet, which is good at Asian scripts even in a few words, gives a second opinion.
"""

import math
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import chardet

from i18n.messages import phrase


class CodePage(NamedTuple):
    #: As the web and the API call it.
    name: str
    label: str


#: By the name of Python's codec.
CODE_PAGES = {
    "cp1252": CodePage("windows-1252", phrase("Western European")),
    "cp1250": CodePage("windows-1250", phrase("Central European")),
    "cp1251": CodePage("windows-1251", phrase("Cyrillic")),
    "cp1253": CodePage("windows-1253", phrase("Greek")),
    "cp1254": CodePage("windows-1254", phrase("Turkish")),
    "cp1255": CodePage("windows-1255", phrase("Hebrew")),
    "cp1256": CodePage("windows-1256", phrase("Arabic")),
    "cp1257": CodePage("windows-1257", phrase("Baltic")),
    "cp1258": CodePage("windows-1258", phrase("Vietnamese")),
    "cp874": CodePage("windows-874", phrase("Thai")),
    "gb18030": CodePage("gbk", phrase("Simplified Chinese")),
    "cp950": CodePage("big5", phrase("Traditional Chinese")),
    "cp932": CodePage("shift_jis", phrase("Japanese")),
    "cp949": CodePage("euc-kr", phrase("Korean")),
    "euc_jis_2004": CodePage("euc-jp", phrase("Japanese (Unix)")),
    "koi8-r": CodePage("koi8-r", phrase("Cyrillic (Unix)")),
    "cp866": CodePage("ibm866", phrase("Cyrillic (MS-DOS)")),
    "cp850": CodePage("ibm850", phrase("Western European (MS-DOS)")),
    "mac-roman": CodePage("macintosh", phrase("Western European (Mac)")),
}


class Guess(NamedTuple):
    code_page: str
    #: Another code page gives other letters, and they are nearly as likely.
    in_doubt: bool


@dataclass(frozen=True)
class _Language:
    code_page: str
    #: Its letters outside ASCII, roughly from the commonest.
    letters: str
    #: A head start for other languages, in the same unit as a letter's surprise.
    rarity: float = 0
    latin: bool = True


_LANGUAGES = (
    _Language("cp1252", "éèàêçôîùâûëïœüæÿ"),  # French
    _Language("cp1252", "üäößé"),  # German
    _Language("cp1252", "óíáéñúü"),  # Spanish
    _Language("cp1252", "ãçéáíóêõúâàô"),  # Portuguese
    _Language("cp1252", "àèùòìé"),  # Italian
    _Language("cp1252", "åäöøæé"),  # Nordic
    _Language("cp1252", "ëéïèöüó"),  # Dutch
    _Language("cp1252", "àéèóíòçúïüñá", 1),  # Catalan
    _Language("cp1252", "ðáíþæóöéúý", 3),  # Icelandic
    _Language("cp1254", "ıüşçğöİâîû", 1),  # Turkish
    _Language("cp1250", "łęąóżśćńź", 1),  # Polish
    _Language("cp1250", "íáéěýřžčšůúňťďó", 1.5),  # Czech
    _Language("cp1250", "áíčýžšéúľťôňäóďĺŕ", 2),  # Slovak
    _Language("cp1250", "éáöóőüíúű", 1.5),  # Hungarian
    _Language("cp1250", "ăîşţâ", 2),  # Romanian
    _Language("cp1250", "čšžćđ", 1.5),  # Croatian and Slovene
    _Language("cp1257", "šėųžįąūčę", 2.5),  # Lithuanian
    _Language("cp1257", "āēīšūņļžķģč", 2.5),  # Latvian
    _Language("cp1257", "äõüöšž", 2.5),  # Estonian
    _Language("cp1251", "оаеинтсрлвкмдпуяыьгзбчйхжшюцщэфёъ", 0, latin=False),  # Russian
    _Language("cp1251", "оаниівтерскулдмпязьбгчхйцжюшєїщфґ", 1, latin=False),  # Ukrainian
    _Language("cp1251", "аиоенрстјвдукмплзгбшчцћњжљхђфџѓќѕ", 2, latin=False),  # Serbian
    _Language("cp1251", "аныірелкстоўвдумяпзцьбчгшйхэжюёф", 3, latin=False),  # Belarusian
    _Language("cp1253", "αοιετνρσκπμλυηςάίόέγδωήύχθφώβξζψϊϋΐ", 2, latin=False),  # Greek
    _Language("cp1255", "יוהלמארתבשנעםדקחכפסןגטצזךףץ", 4, latin=False),  # Hebrew
    _Language("cp1256", "اليمونرتبةعدسفهكقأحجشطصىخإزضثذغئءظآؤ", 3, latin=False),  # Arabic
    _Language("koi8-r", "оаеинтсрлвкмдпуяыьгзбчйхжшюцщэфёъ", 8, latin=False),
    _Language("cp866", "оаеинтсрлвкмдпуяыьгзбчйхжшюцщэфёъ", 6, latin=False),
    _Language("cp850", "éüäöèàßñóíáçêúåøæ", 6),  # Excel's "CSV (MS-DOS)"
    _Language("mac-roman", "éüäöèàßñóíáçêúåøæ", 6),  # Excel's "CSV (Macintosh)"
)
_ASIAN = ("gb18030", "cp950", "cp932", "euc_jis_2004", "cp949", "cp874", "cp1258")
_CHARDET_NAMES = {"big5hkscs": "cp950"}
_PUNCTUATION = "‘’“”„«»–—…•·×°€£№¿¡§©®™\xa0\xad"
_SAMPLE_BYTES = 8_000
_STRANGE = 9.0
#: A mean surprise for each byte outside ASCII, above which no listed language fits.
_POOR_FIT = 4.5
#: A mean surprise below which an alphabet's reading stands, whatever chardet thinks.
_GOOD_FIT = 2.4
#: How much less surprising than every other reading one must be, to be beyond doubt.
_CLEAR_MARGIN = 4.0
#: The same for chardet, as a ratio of its confidences.
_CLEAR_RATIO = 1.5
#: Fewer bytes outside ASCII than this can pass for nearly any Asian script.
_FEW_BYTES = 12

#: In no code page is a space, comma or semicolon the second half of a character.
_WORD = re.compile(rb"[^\s,;]+")
_LETTER = r"[^\W\d_A-Za-z]"
_MIXED_SCRIPTS = re.compile(rf"(?<=[A-Za-z]){_LETTER}|{_LETTER}(?=[A-Za-z])")
_CROWDED_ACCENTS = re.compile(rf"(?<={_LETTER}{_LETTER}){_LETTER}")
_SIGN_IN_WORD = re.compile(r"(?<=\w)[^\x00-\x7f\w’–—\xa0\xad×](?=[^\W\d])")
_MISPLACED_LETTER = re.compile(r"[ςםןךףץ](?=\w)|\b[ьъыğ]|[σמנכ]\b")


def likeliest_code_page(data: bytes) -> str | None:
    """The name of a codec that decodes all of `data`, which is not UTF-8, if any does."""
    guess = guess_code_page(data)
    return guess.code_page if guess else None


def guess_code_page(data: bytes) -> Guess | None:
    sample = accented_words(data)
    readings = {name: sample.decode(name, "ignore") for name in CODE_PAGES if _reads(data, name)}
    if not readings:
        return None
    surprises = _surprises(sample, readings)
    confidences = _confidences(sample, readings)
    size = sum(byte > 127 for byte in sample)
    ours = min(surprises, key=surprises.__getitem__, default=None)
    theirs = max(confidences, key=confidences.__getitem__)

    def rivals(name: str, scores: dict[str, float]) -> list[float]:
        return [score for other, score in scores.items() if readings[other] != readings[name]]

    fit = surprises[ours] / max(size, 1) if ours else math.inf
    if ours is None or (theirs in _ASIAN and fit > _GOOD_FIT and _has_letters(readings[ours])):
        runner_up = max(rivals(theirs, confidences), default=0)
        return Guess(theirs, size < _FEW_BYTES or confidences[theirs] <= runner_up * _CLEAR_RATIO)
    if ours == "cp1252" and not _has_letters(readings[ours]):
        return Guess(ours, in_doubt=False)
    margin = min(rivals(ours, surprises), default=math.inf) - surprises[ours]
    agreed = readings[theirs] == readings[ours]
    needed = _CLEAR_MARGIN if agreed else 3 * _CLEAR_MARGIN
    return Guess(ours, fit > _POOR_FIT or margin < needed)


def accented_words(data: bytes) -> bytes:
    """The first words that are not plain ASCII."""
    words, size = [], 0
    for word in _WORD.finditer(data):
        if not word[0].isascii():
            words.append(word[0][:_SAMPLE_BYTES])
            if (size := size + len(word[0])) > _SAMPLE_BYTES:
                break
    return b" ".join(words)


def _has_letters(reading: str) -> bool:
    """Outside ASCII. Without any, the text is English with a word processor's punctuation."""
    return any(not char.isascii() and char not in _PUNCTUATION for char in reading)


def _reads(data: bytes, code_page: str) -> bool:
    try:
        data.decode(code_page)
    except UnicodeDecodeError:
        return False
    return True


def _surprises(sample: bytes, code_pages: Collection[str]) -> dict[str, float]:
    """For each alphabet's code page, the surprise in the language that suits it best."""
    least: dict[str, float] = {}
    for language in _LANGUAGES:
        if (name := language.code_page) in code_pages:
            least[name] = min(least.get(name, math.inf), _surprise(sample, language))
    return least


def _confidences(sample: bytes, code_pages: Collection[str]) -> dict[str, float]:
    found = chardet.detect_all(
        sample,
        ignore_threshold=True,
        compat_names=False,
        include_encodings=code_pages,
        no_match_encoding=next(iter(code_pages)),
    )
    scores = dict.fromkeys(code_pages, 0.0)
    for each in found:
        name = each["encoding"] or ""
        if (name := _CHARDET_NAMES.get(name, name)) in scores:
            scores[name] = max(scores[name], each["confidence"])
    return scores


def _surprise(sample: bytes, language: _Language) -> float:
    text = sample.decode(language.code_page)
    counts = Counter(char for char in text if not char.isascii())
    letters = sum(count * _surprise_of(char, language) for char, count in counts.items())
    misfit = _CROWDED_ACCENTS if language.latin else _MIXED_SCRIPTS
    oddities = sum(len(odd.findall(text)) for odd in (misfit, _SIGN_IN_WORD, _MISPLACED_LETTER))
    oddities += sum(a.islower() and b.isupper() for a, b in pairwise(text))
    return language.rarity + letters + oddities * _STRANGE / 2


def _surprise_of(char: str, language: _Language) -> float:
    rank = language.letters.find(char if char in language.letters else char.lower())
    if rank < 0:
        return 3.5 if char in _PUNCTUATION else _STRANGE
    return math.log(rank + 4) + (0.3 if char.isupper() else 0)
