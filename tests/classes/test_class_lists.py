import pytest
from hypothesis import given
from hypothesis import strategies as st

from classes.engine import names
from classes.engine.class_lists import read_list
from puzzles.engine.errors import OptionError

TWO = ["Ann Lee", "Bob Ray"]
BG = ["Мария Иванова", "Иван Петров"]
TR = ["AYŞE YILMAZ", "ALİ IŞIK"]

LISTS = [
    ("Ann Lee\r\n\r\n  Bob\u00a0 Ray \r\n", TWO),
    ("\ufeff\u200eAnn Lee\u2028Bob Ray", TWO),
    ("1. Ann Lee\n2) Bob Ray", TWO),
    ("1 - Ann Lee\n2.Bob Ray\n3.\n", TWO),
    ("1\tAnn Lee\n2\tBob Ray", TWO),
    ("• Ann Lee\n- Bob Ray", TWO),
    ("Ann Lee,\nBob Ray,", TWO),
    ("Ann Lee <ann@example.org>\nBob Ray 12.03.2017", TWO),
    ("Oak Primary School\nClass 3B\n\nAnn Lee\nBob Ray\nTotal: 2", TWO),
    ("Otters\n1. Ann Lee\n2. Bob Ray", TWO),
    ("Boys\nAnn Lee\nGirls:\nBob Ray", TWO),
    ("Pupil's name\nAnn Lee\nBob Ray", TWO),
    ("Surname,First name\nLee,Ann\nRay,Bob", TWO),
    ('sep=;\n"LastName";"FirstName"\n"Lee";"Ann"\n"Ray";"Bob"', TWO),
    ("Student ID,Parent name,Student name\n7,Sue Lee,Ann Lee\n9,Tim Ray,Bob Ray", TWO),
    ("| No | Name |\n|---|---|\n| 1 | Ann Lee |\n| 2 | Bob Ray |", TWO),
    ("Surname   Name\nLee       Ann\nRay       Bob", TWO),
    ("No\tName\tNo\tName\n1\tAnn Lee\t2\tBob Ray", TWO),
    ("Girls\tBoys\nAnn Lee\tBob Ray", TWO),
    ("\tName\n\tAnn Lee\n\tName\n\tBob Ray", TWO),
    ("Ann;Lee;F;3B\nBob;Ray;M;3B", TWO),
    ("Ann,Lee,ann@example.org\nBob,Ray,bob@example.org", TWO),
    ("1. Ann\tLee\n2. Bob\tRay", TWO),
    ("Lee, Ann\nRay, Bob", ["Lee, Ann", "Ray, Bob"]),
    ("Name\nLee, Ann\nRay, Bob", ["Lee, Ann", "Ray, Bob"]),
    ("Ann Lee, Bob Ray, Cat Day", [*TWO, "Cat Day"]),
    ('"Bobby Ray\nAnn "Nan" Lee\nCat', ['"Bobby Ray', 'Ann "Nan" Lee', "Cat"]),
    ("Списък на 3 Б клас\n№;Фамилия;Име\n1;Иванова;Мария\n2;Петров;Иван", BG),
    ("Име и фамилия\nМария Иванова\nИван Петров", BG),
    ("№ Име, презиме, фамилия\n1 Мария Иванова\n2 Иван Петров", BG),
    ("№\tИме, презиме и фамилия\n1\tМария Иванова\n2\tИван Петров", BG),
    ("Име\tПрезиме\tФамилия\tЕГН\nИван\tПетров\tКолев\t1742010000", ["Иван Петров Колев"]),
    ("№ п/п\tФ.И.О. ученика\tПол\n1\tМария Иванова\tж\n2\tИван Петров\tм", BG),
    ("3 «А» класс\nФамилия, имя\n1. Мария Иванова\n2. Иван Петров", BG),
    (
        "T.C.\n3. Sınıf / A Şubesi Sınıf Listesi\nS.No\tÖğrenci No\tAdı\t\tSoyadı\tCinsiyeti\n"
        "1\t41\tAYŞE\t\tYILMAZ\tKız\n2\t57\tALİ\t\tIŞIK\tErkek\nKız Öğrenci Sayısı :\t\t1",
        TR,
    ),
    ("ÖĞRENCİNİN ADI SOYADI\nAYŞE YILMAZ\nALİ IŞIK", TR),
    ("Ad;Soyad\nAYŞE;YILMAZ\nALİ;IŞIK", TR),
    ("Ad\nAyşe\nAli", ["Ayşe", "Ali"]),
    ("Klasseliste 3B\nEtternavn;Fornavn\nØdegård;Åse Marie", ["Åse Marie Ødegård"]),
    ("Apelyido,Pangalan\nDela Cruz,Niño", ["Niño Dela Cruz"]),
    (
        'LRN\t"NAME\n(Last Name, First Name, Middle Name)"\tSex (M/F)\tFather\'s Name\nMALE\n'
        "136512340001\tCRUZ, JUAN\tM\tCRUZ, JOSE\n1\t<=== TOTAL MALE\nFEMALE\n"
        "136512340002\tREYES, ANA\tF\tREYES, LUIS",
        ["CRUZ, JUAN", "REYES, ANA"],
    ),
    ("王小明\nمحمد علي\nनेहा शर्मा\nO’Neil-Day", ["王小明", "محمد علي", "नेहा शर्मा", "O’Neil-Day"]),
    ("姓,名\n王,小明", ["王小明"]),
    ("Ann\nChristian\nTam Ng\nPupil S\nBob", ["Ann", "Christian", "Tam Ng", "Pupil S", "Bob"]),
    ("Ng,Tam\nLee,Christian", ["Ng Tam", "Lee Christian"]),
    ("Last,First\nLee,Ann\nRay,Bob", TWO),
    ("NO;ADI\n1;AYŞE YILMAZ\n2;ALİ IŞIK", TR),
    ("Ученици от 3 „А“\nМария Иванова\nИван Петров", BG),
    ("Ann Lee\nBob Ray\nName\nCat Day", [*TWO, "Cat Day"]),
    ("Adi\nAnn Page\nChaim Grade\nMale Tui", ["Adi", "Ann Page", "Chaim Grade", "Male Tui"]),
    ("Pupil 1\nPupil 2\nУченик 03", ["Pupil 1", "Pupil 2", "Ученик 03"]),
    ('=HYPERLINK("a","b")\n<b>Bob</b>', ['=HYPERLINK("a","b")', "<b>Bob</b>"]),
    ("Ann Lee\nAnn Lee", ["Ann Lee", "Ann Lee"]),
    ("1. Ann Lee     3. Cat Day\n2. Bob Ray", [*TWO, "Cat Day"]),
    ("1\tAnn Lee\t3\tCat Day\n2\tBob Ray\t4\tDan Fox", [*TWO, "Cat Day", "Dan Fox"]),
    ("1) Ann Lee, 2) Bob Ray", TWO),
    ("1\tAnn Lee\t3\tF\n2\tBob Ray\t3\tM", TWO),
    ("a) Ann Lee\n☐ Bob Ray", TWO),
    ("Mrs Brown's class\nRoom 12\nAnn Lee\nBob Ray", TWO),
    ("Ann\nPage\nBob", ["Ann", "Page", "Bob"]),
    ("Учебна 2026/2027 година\nМария Иванова 0888 123 456\nИван Петров +359 (88) 123-45-67", BG),
    ("Last Name,First Name,Task\nDate,,12 Jan\nPoints,,100\nLee,Ann,5\nRay,Bob,7", TWO),
    ("Прізвище;Ім'я\nШевченко;Тарас", ["Тарас Шевченко"]),
    ("Презиме;Име\nПетровић;Марко", ["Марко Петровић"]),
    ("Lp.;Nazwisko;Imię\n1;Kowalski;Jan", ["Jan Kowalski"]),
]


def names_in(text, columns=()):
    return [entry.name for entry in read_list(text, columns).entries]


@pytest.mark.parametrize(("text", "expected"), LISTS)
def test_a_list_is_read_as_its_school_meant_it(text, expected):
    assert names_in(text) == expected
    assert read_list(text).problems == []


def test_columns_without_headings_are_offered_and_can_be_chosen():
    text = "Sue Lee\tAnn Lee\nTim Ray\tBob Ray\nJo Day\tCat Day"
    reading = read_list(text)
    assert [(each.example, each.is_used) for each in reading.columns] == [
        ("Sue Lee", True),
        ("Ann Lee", False),
    ]
    assert "no headings" in reading.notes[0]
    assert names_in(text, [2]) == [*TWO, "Cat Day"]
    assert names_in("Surname,First name\nLee,Ann", [2]) == ["Ann"]
    assert names_in("Surname,First name\nLee,Ann", [1, 2]) == ["Ann Lee"]


@pytest.mark.parametrize("bad", ["#N/A", "x" * 101, "Bo\x00b", "B\ufffdb", "???? ??", "\ud800b"])
def test_a_name_that_cannot_be_kept_is_a_problem_on_its_line(bad):
    assert [each.line for each in read_list(f"Ann\n{bad}\nCat").problems] == [2]


@pytest.mark.parametrize("text", ["Ann\n" * 1001, "a" * 2001, " \n" * 100_001], ids=len)
def test_too_much_is_refused(text):
    with pytest.raises(OptionError, match="too long"):
        read_list(text)


PIECES = ["Ann", "Name", "Фамилия", "Boys", "Class 3", "1", "2.", "\t", ";", ",", " ", "|", "\n"]


@given(st.lists(st.sampled_from(PIECES) | st.characters(categories=["L", "N", "S"]), max_size=40))
def test_no_line_with_a_letter_goes_unmentioned(pieces):
    text = "".join(pieces)
    reading = read_list(text)
    mentioned = {each.line for each in reading.entries + reading.left_out + reading.problems}
    lettered = {n for n, line in enumerate(text.split("\n"), 1) if names.has_letters(line)}
    assert lettered <= mentioned


def test_the_surname_may_come_first_but_other_orders_are_other_children():
    assert names.likeness("Ali Işık") == names.likeness("IŞIK, ALİ")
    assert names.likeness("Пётр Ильич Ким") == names.likeness("Ким Петр Ильич")
    assert names.likeness("Иван Петров Колев") != names.likeness("Иван Колев Петров")
