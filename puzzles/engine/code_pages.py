"""Which legacy code page a file is in.

General detectors need paragraphs, and a word list may have three accented letters. So each code
page is tried as each of its languages, and the reading that would surprise least is taken.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from charset_normalizer import from_bytes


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
_EAST_ASIAN = ["cp932", "gb18030", "cp949", "cp950"]
_PUNCTUATION = "‘’“”„«»–—…•·×°€£№¿¡§©®™\xa0\xad"
_SAMPLE_BYTES = 20_000
_STRANGE = 9.0
#: A mean surprise for each byte outside ASCII, above which no listed language fits.
_POOR_FIT = 4.5

_LETTER = r"[^\W\d_A-Za-z]"
_MIXED_SCRIPTS = re.compile(rf"(?<=[A-Za-z]){_LETTER}|{_LETTER}(?=[A-Za-z])")
_CROWDED_ACCENTS = re.compile(rf"(?<={_LETTER}{_LETTER}){_LETTER}")
_SIGN_IN_WORD = re.compile(r"(?<=\w)[^\x00-\x7f\w’–—\xa0\xad×](?=[^\W\d])")
_MISPLACED_LETTER = re.compile(r"[ςםןךףץ](?=\w)|\b[ьъыğ]|[σמנכ]\b")


def likeliest_code_page(data: bytes) -> str | None:
    """The name of a codec that decodes all of `data`, which is not UTF-8, if any does."""
    high = bytes(byte for byte in set(data) if byte > 127)
    sample = _accented_words(data)
    scores = {each: _surprise(sample, each) for each in _LANGUAGES if _reads(high, each)}
    best = min(scores, key=scores.__getitem__, default=None)
    if best and scores[best] <= _POOR_FIT * sum(byte > 127 for byte in sample):
        return best.code_page
    if len(high) > 8 and (match := from_bytes(data, cp_isolation=_EAST_ASIAN).best()):
        return match.encoding
    return best.code_page if best else None


def _accented_words(data: bytes) -> bytes:
    words = (word for word in data.split() if not word.isascii())
    return b" ".join(words)[:_SAMPLE_BYTES]


def _reads(data: bytes, language: _Language) -> bool:
    return "\ufffd" not in data.decode(language.code_page, "replace")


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
