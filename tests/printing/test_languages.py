"""Printed words follow the order's language, and what is said about an order follows its reader."""

import io

import pytest
from pypdf import PdfReader

from mazesite.backups import tables
from printing.models import PrintOrder
from puzzles import registry
from tests.i18n.pseudo import unmarked

SHEET = {"count": 1, "name_line": True, "answers": True, "title_page": True}
WORDS = "ilik, Warm\nkilit, A lock\nkitap, A book"


def text_of(pdf):
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def speak(shop, language):
    shop.client.credentials(HTTP_ACCEPT_LANGUAGE=language)


def test_a_worksheet_is_in_the_orderers_language_unless_the_order_names_another(shop):
    speak(shop, "bg")
    order, pdf = shop.buy(**SHEET)
    assert order["language"] == "bg"
    assert all(word in text_of(pdf) for word in ["Име", "Дата", "Трудност", "1 лабиринт"])
    assert PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == "bg"

    order, pdf = shop.buy(**SHEET, language="tl")
    assert order["language"] == "fil"
    assert "Pangalan" in text_of(pdf)


@pytest.mark.parametrize("kind", [site.kind.name for site in registry.sites()])
def test_no_printed_word_is_left_in_english(shop, pseudo_language, kind):
    words = {"words": WORDS} if kind == "crossword" else {}
    _, pdf = shop.buy(**SHEET, **words, kind=kind, language=pseudo_language)
    assert "«" in text_of(pdf)
    assert unmarked(text_of(pdf), [WORDS, WORDS.upper()]) == []


def test_one_puzzle_is_printed_in_the_readers_language(shop):
    speak(shop, "ru")
    response = shop.client.post("/api/v1/puzzles/b4x4-a/pdf/", {"answers": True})
    assert "Решение" in text_of(response.getvalue())


def test_an_unknown_language_is_refused_unless_it_is_a_word_lists(shop):
    assert "language" in shop.ask(language="de").json()["fields"]
    order, _ = shop.buy(kind="crossword", words=WORDS, count=1, language="de")
    assert order["language"] == "en"
    assert "does not speak that language" in order["warnings"][0]
    assert shop.client.get(f"/api/v1/puzzles/{order['codes'][0]}/").json()["language"] == "de"


def test_a_word_list_can_be_in_another_language_than_its_sheet(shop):
    order, _ = shop.buy(
        kind="crossword", words=WORDS, count=1, language="nb", crossword_language="tr"
    )
    assert order["language"] == "nb"
    assert shop.client.get(f"/api/v1/puzzles/{order['codes'][0]}/").json()["language"] == "tr"


def test_warnings_and_reasons_are_worded_for_whoever_reads_them_even_after_a_backup(shop):
    cramped = shop.buy(count=1, width=60, height=60, per_page=6)[0]["id"]
    failed = shop.place(codes=["b4x4-a"])
    PrintOrder.objects.filter(pk=failed).update(options={"format": "pdf", "min_difficulty": 999})
    shop.work()
    tables.dump(PrintOrder, backup := io.BytesIO())
    PrintOrder.objects.all().delete()
    tables.load(PrintOrder, io.BytesIO(backup.getvalue()))

    assert shop.read(cramped)["warnings"][0].startswith("Corridors will be too thin")
    speak(shop, "ru")
    assert "для карандаша: всего 1," in shop.read(cramped)["warnings"][0]
    assert shop.read(failed)["reason"].startswith("В списке нет головоломок")


def test_english_that_was_stored_is_shown_whole(shop):
    order = shop.place(count=1)
    PrintOrder.objects.update(reason="100% {lost}.", warnings=["Cut %(short)s."])
    speak(shop, "tr")
    assert shop.read(order)["reason"] == "100% {lost}."
    assert shop.read(order)["warnings"] == ["Cut %(short)s."]


def test_a_csv_has_semicolons_where_commas_are_decimal_and_can_be_ordered_again(shop):
    order, _ = shop.buy(count=2)
    assert shop.fetch(order["id"], "csv").startswith(b"number,code,difficulty,link\r\n")
    speak(shop, "nb")
    table = shop.fetch(order["id"], "csv").decode()
    assert table.startswith("number;code;difficulty;link\r\n")
    assert shop.buy(codes=table)[0]["codes"] == order["codes"]
