"""The words that head a class list and its columns, as against the names in it."""

import re
import unicodedata
from enum import Enum, auto


class Role(Enum):
    """What a column holds. The parts of a name are in the order in which they are joined."""

    GIVEN = auto()
    MIDDLE = auto()
    SURNAME = auto()
    SUFFIX = auto()
    #: "Name": the given name beside a surname, and otherwise all of it.
    NAME = auto()
    FULL = auto()
    #: "Pupil", which may also head their numbers.
    PUPIL = auto()
    #: "Boys" or "Girls": a list of its own.
    SEX = auto()


def fold(text: str) -> str:
    """The same in capitals and small letters, Turkish ones too, and with ё typed as е."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded.replace("i\u0307", "i").replace("ı", "i").replace("ё", "е")


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


# The site's six languages come first in each, and then a few of their neighbours.
_ROLES = {
    Role.GIVEN: _words(
        "first firstname forename forenames given givenname christian собствено лично fornavn "
        "unang vorname prénom prenom förnamn voornaam prenume etunimi"
    ),
    Role.MIDDLE: _words(
        "middle middlename mi презиме бащино отчество göbek ikinci mellomnavn gitnang "
        "panggitnang батькові"
    ),
    Role.SURNAME: _words(
        "last lastname surname surnames family familyname фамилия фамилно фамилии soyad soyadı "
        "soyisim soyismi etternavn slektsnavn apelyido huling nachname familienname apellido "
        "apellidos efternamn efternavn sukunimi achternaam cognome sobrenome nazwisko příjmení "
        "prezime прізвище επώνυμο 姓"
    ),
    Role.SUFFIX: _words("suffix ext extension"),
    Role.FULL: _words(
        "full fullname complete трите три пълно фио фи полное adsoyad tam fullt fulle buong "
        "kumpletong піб ονοματεπώνυμο 姓名 氏名"
    ),
    Role.NAME: _words(
        "name names име имена имя ad adı adları isim ismi isimler navn elevnavn pangalan nom "
        "nombre nome nume naam namn imię jméno ime імя όνομα 名 名前 이름 الاسم שם"
    ),
    Role.PUPIL: _words(
        "pupil pupils student students learner learners child children ученик ученика ученици "
        "учениците ученичка ученики учеников учащийся учащиеся учащегося учащихся обучающийся "
        "обучающиеся обучающегося обучающихся ребёнок ребёнка дете детето деца öğrenci "
        "öğrencinin öğrenciler elev elever eleven elevens elevene magaaral estudyante"
    ),
    Role.SEX: _words(
        "boys girls male female males females момчета момичета мальчики девочки erkekler kızlar "
        "gutter jenter lalaki babae"
    ),
}
_JOINING = _words("and of the legal preferred initial и на ve og på ng at mga по")
_NUMBER = _words("no nr n № номер пп п sıra sno number")
#: Children are called these too, so alone they make no header.
_ALSO_NAMES = _words("adi ad christian tam given first last child mi nom ng ime page grade side")
_TURKISH_NAME = ("Ad", "Adı", "AD", "ad", "adı")
#: No child is called any of these.
_TITLES = _words(
    "school roster register teacher adviser classlist училище списък паралелка учител "
    "ръководител випуск школа школы список учитель руководитель итого всего общо okulu ilkokulu "
    "ortaokulu listesi sınıfı şubesi öğretmen öğretmeni müdürlüğü toplam sayısı skole "
    "barneskole klasseliste elevliste lærer kontaktlærer antall totalt paaralan talaan listahan "
    "guro kabuuan учебна учебный skoleår"
)
#: These could be surnames, so it takes a number, a colon or two of them to make a title.
_MAYBE_TITLES = _ROLES[Role.SEX] | _words(
    "class grade year section list total page group printed exported generated report клас "
    "класс класса брой страница sınıf şube liste sayfa klasse trinn gruppe side baitang "
    "seksyon pangkat klase pupils students ученици ученики учащиеся öğrenciler elever "
    "room date points possible"
)
_VALUES = _ROLES[Role.SEX] | _words(
    "m f boy girl yes no true false м ж мъж жена момче момиче муж жен мужской женский да не нет "
    "e k erkek kız evet hayır g j gutt jente ja nei oo hindi"
)
_CLASS_LABEL = re.compile(r"\d{1,2}\W{0,3}[^\W\d]\W?")
_SOMEONES_CLASS = re.compile(r"['’]s? (?:class|group)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")


def _tokens(text: str) -> list[str]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    text = re.sub(r"(?<=\b\w)\. ?(?=\w\b)", "", fold(text)).replace("mag-aaral", "magaaral")
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b|(?<=ім)['’ʼ]", "", text))


def role_of(heading: str) -> Role | None:
    """None unless every word belongs, so a parent's name or a pupil's number is passed over."""
    words = _tokens(_ASIDE.sub(" ", heading))
    if len(words) > 2 and words[0] in _NUMBER:
        words = words[1:]
    roles = set()
    for word in set(words) - _JOINING:
        if (role := next((each for each in _ROLES if word in _ROLES[each]), None)) is None:
            return None
        roles.add(role)
    # "Last name" is one part, but "Surname, name" and "Adı Soyadı" are the whole.
    is_one_part = words[-1:] in (["name"], ["име"], ["pangalan"]) and not (
        {"surname", "фамилия", "apelyido", "and", "и", "at"} & set(words)
    )
    if Role.SURNAME in roles and (Role.GIVEN in roles or (Role.NAME in roles and not is_one_part)):
        return Role.FULL
    order = (Role.FULL, Role.SURNAME, Role.GIVEN, Role.MIDDLE, Role.SUFFIX, Role.NAME, Role.SEX)
    return next((role for role in (*order, Role.PUPIL) if role in roles), None)


def is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    if not filled or filled[0].strip(".").isdecimal():
        return False
    roles = {cell: role_of(cell) for cell in filled}
    if len(roles) > 1 and set(roles.values()) == {Role.SEX}:
        return True
    if {Role.GIVEN, Role.SURNAME} <= set(roles.values()) or filled[0] in _TURKISH_NAME:
        return True
    has_number = any(_NUMBER.intersection(_tokens(cell)) for cell in filled)
    return any(
        role not in (None, Role.SEX, Role.MIDDLE, Role.SUFFIX)
        and (has_number or not _ALSO_NAMES.issuperset(_tokens(cell)))
        for cell, role in roles.items()
    )


def is_title(text: str) -> bool:
    """Such as "Class 3B", "Teacher: Ms Lee" or "Total 28"."""
    words = _tokens(text)
    if text.endswith(":") or _CLASS_LABEL.fullmatch(text) or _TITLES.intersection(words):
        return True
    if _SOMEONES_CLASS.search(text):
        return True
    if len(words) == 1 and words[0] in _ALSO_NAMES:
        return False
    maybe = [word for word in words if word in _MAYBE_TITLES]
    return bool(maybe) and (len(maybe) >= min(2, len(words)) or bool(re.search(r"[\d:]", text)))


def is_value(cell: str) -> bool:
    """Such as a sex, a yes or a class, which lists keep beside the names."""
    return fold(cell).strip(".") in _VALUES or bool(_CLASS_LABEL.fullmatch(cell))
