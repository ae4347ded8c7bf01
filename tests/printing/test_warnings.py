from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.models import Reveal
from tests.printing.conftest import ORDERS


def test_only_a_lists_supplier_is_told_which_words_were_left_out(shop, shop_for, ben):
    order, _ = shop.buy(kind="crossword", count=1, words="cat\ntap\nzzz", format="zip")
    assert "zzz" in " ".join(order["warnings"]).lower()
    assert shop_for(ben).ask(codes=order["codes"], format="zip").json()["warnings"] == []


def test_a_file_is_the_list_of_codes_and_a_count_beside_it_is_warned_of(shop):
    fields = {"file": SimpleUploadedFile("codes.csv", b"b4x4-a\n"), "count": 5}
    order = shop.client.post(ORDERS, fields, format="multipart").json()
    assert order["codes"] == ["b4x4-a"]
    assert "`count` is ignored" in order["warnings"][0]


def test_a_sheet_that_gives_its_answer_away_is_warned_of_and_recorded_as_such(shop):
    order, _ = shop.buy(kind="minesweeper", count=1, format="zip")
    assert "will not rank" in order["warnings"][0]
    assert Reveal.objects.get().way == Reveal.Way.SHEET
