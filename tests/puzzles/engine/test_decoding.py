import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.decoding import CODECS, decode, decode_text, other_readings, recode
from puzzles.engine.errors import RefusalError

SHORT_LISTS = [
    ("cp1252", "café\ntea"),
    ("cp1252", "élève;Il va à l’école\ncœur;Il bat"),
    ("cp1252", "Straße\nKäse\nÖl"),
    ("cp1252", "niño\nárbol\n¿qué?"),
    ("cp1252", "coração\nmaçã\npão"),
    ("cp1252", "città\nperché\npiù"),
    ("cp1252", "blåbær\nsmør"),
    ("cp1252", "b20×15–k3j9x2"),
    ("cp1252", "cat – it’s a “pet”"),
    ("cp1251", "кот\nдом\nлес"),
    ("cp1251", "КОШКА\nСОБАКА\nЁЖ"),
    ("cp1251", "cat;кошка\ndog;собака"),
    ("cp1251", "їжак\nкіт\nсонце"),
    ("cp1254", "ışık\nağaç\nİstanbul"),
    ("cp1254", "kuş\nkedi\nbalık"),
    ("cp1250", "żółw\nksiążka\nłódź"),
    ("cp1250", "kočka\nřeka\nměsto\nkůň"),
    ("cp1250", "erdő\ntűz\nkenyér\nfelhő"),
    ("cp1253", "γάτα\nσκύλος\nθάλασσα"),
    ("cp1255", "שלום\nחתול\nבית\nמים\nילדים"),
    ("cp1256", "كتاب\nمدرسة\nقلم"),
    ("cp1257", "ābols\nkaķis\nmāja\nūdens"),
    ("cp866", "кошка\nсобака\nмолоко"),
    ("cp932", "ねこ;ニャーと鳴く動物\nいぬ;ワンと鳴く動物\nさくら;春に咲く花"),
    ("cp932", "学校,school\n先生,teacher\n電車,train\n図書館,library"),
    ("gbk", "学校,school\n学生,pupil\n先生,sir\n生活,life"),
    ("cp950", "學校,school\n學生,pupil\n老師,teacher\n生活,life"),
    ("cp949", "학교,school\n학생,pupil\n선생님,teacher\n생활,life"),
    ("cp874", "โรงเรียน,school\nนักเรียน,pupil\nครู,teacher\nหนังสือ,book"),
]


@pytest.mark.parametrize(("code_page", "text"), SHORT_LISTS)
def test_a_short_list_in_a_legacy_code_page_is_read_as_typed(code_page, text):
    assert decode_text(text.encode(code_page)) == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("text", [text for _, text in SHORT_LISTS])
def test_every_form_of_unicode_is_read_with_or_without_its_mark(encoding, text):
    assert decode_text(text.encode(encoding)) == text


def test_line_ends_and_split_accents_are_made_plain():
    assert decode_text("a\r\nb\rcafe\u0301\n\x1a".encode()) == "a\nb\ncafé\n"


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"PK\x03\x04abc", "spreadsheet"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)), "not text"),
        (("a" + "\u0301\u0316" * 20).encode(), "accents in a row"),
        (bytes(10), "not text"),
        (b"\xff\xfea\x00b", "damaged"),
    ],
)
def test_a_file_that_is_not_text_is_refused_by_name(data, named):
    with pytest.raises(RefusalError, match=named):
        decode_text(data)


@given(st.binary(max_size=200))
def test_any_bytes_give_storable_text_or_a_refusal(data):
    try:
        text = decode_text(data)
    except RefusalError:
        return
    assert b"\x00" not in text.encode()


def test_too_few_letters_to_tell_is_a_doubt_and_a_plain_case_is_not():
    assert decode("māja".encode("cp1257")).in_doubt
    assert not decode("кошка\nсобака\nмолоко".encode("cp1251")).in_doubt
    assert not decode("it’s a “pet”".encode("cp1252")).in_doubt
    assert not decode("māja".encode()).in_doubt


def test_a_chosen_encoding_is_obeyed_unless_the_file_declares_its_own():
    assert decode("māja".encode("cp1257"), "windows-1257").text == "māja"
    assert decode("māja".encode("utf-8-sig"), "gbk").text == "māja"
    with pytest.raises(RefusalError, match="Line 2 of this file is not in utf-8"):
        decode("tea\ncafé".encode("cp1252"), "utf-8")


def test_vietnamese_tone_marks_are_joined_to_their_letters():
    saved = "trươ\u0300ng ho\u0323c\nngươ\u0300i\nViê\u0323t Nam\nđâ\u0301t nươ\u0301c"
    assert decode_text(saved.encode("cp1258")) == "trường học\nngười\nViệt Nam\nđất nước"


@pytest.mark.parametrize(("code_page", "text"), SHORT_LISTS)
def test_any_offered_reading_can_be_changed_for_any_other_without_loss(code_page, text):
    data = text.encode(code_page)
    right = decode(data).code_page
    for wrong in other_readings(text, right):
        misread = recode(text, right, wrong)
        assert misread == data.decode(CODECS[wrong])
        assert right in other_readings(misread, wrong)
        assert recode(misread, wrong, right) == text
