import io
import zipfile

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from crosswords import uploads
from crosswords.engine.reading.reader import read_list

ROWS = [
    ("ёжик", "Колючий зверёк"),
    ("кошка", "Она мяукает, когда голодна"),
    ("собака", '"Друг" человека'),
]
CSV = "Слово;Подсказка\r\n" + "".join(f"{word};{clue}\r\n" for word, clue in ROWS)


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def archive(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr(name, content)
    return saved.getvalue()


FILES = {
    **{encoding: CSV.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1251")},
    "workbook": workbook(ROWS),
    "numbered": workbook([["Звери"], [], *([None, n, *row] for n, row in enumerate(ROWS, 1))]),
    "behind a cover": workbook([["Made by Ada"], ["Term 2"]], ROWS),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_however_saved_gives_the_same_words(name):
    words = read_list(uploads.text_of(FILES[name])).words
    assert [(word.shown.lower(), word.clue) for word in words] == ROWS


def test_an_upload_and_its_pasted_text_are_one_stored_list(make):
    uploaded = make(file=SimpleUploadedFile("list.csv", FILES["workbook"]), size="7").json()
    assert (
        uploaded["code"].split("-")[1:3] == make(words=CSV, size=7).json()["code"].split("-")[1:3]
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "is a PDF"),
        (FILES["workbook"][:500], "could not be read as a workbook"),
        (archive("word/document.xml", "<a/>"), "could not be read as a workbook"),
    ],
    ids=["pdf", "cut short", "document"],
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(make, data, cause):
    response = make(file=SimpleUploadedFile("list.xlsx", data))
    assert (response.status_code, list(response.json()["fields"])) == (400, ["file"])
    assert cause in response.json()["detail"]


def test_an_encoding_in_doubt_is_said_and_can_be_chosen(make):
    def made(**fields):
        upload = SimpleUploadedFile("list.csv", "año\nniño".encode("cp1252"))
        return make(file=upload, **fields).json()

    chosen = made(encoding="windows-1250")
    assert (sorted(chosen["word_bank"]), chosen["warnings"]) == (["AŃO", "NIŃO"], [])
    assert "encoding is in doubt" in made()["warnings"][0]
