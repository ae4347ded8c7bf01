"""An order says what it read and what it does not print."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from printing import orders
from printing.models import PrintOrder
from puzzles import catalogue
from tests.printing.conftest import ORDERS
from tests.puzzles.uploads.workbooks import workbook

SMALL, MIDDLE, LARGE = "b4x4-a", "b15x15-a", "b40x40-a"
LIST = f"name,code\nAda,{SMALL}\nBen,\nCy,{MIDDLE}\nDi,{LARGE}"
READING = "/api/v1/code-lists/reading/"


@pytest.fixture
def client(client, ada):
    client.force_login(ada)
    return client


@pytest.fixture
def middling(shop):
    """A range that only MIDDLE is in."""
    order, _ = shop.buy(codes=[MIDDLE], format="zip")
    return dict.fromkeys(["min_difficulty", "max_difficulty"], order["difficulties"][0])


def upload(shop, data, address=ORDERS, field="file", **fields):
    fields[field] = SimpleUploadedFile("codes", data)
    return shop.client.post(address, fields, format="multipart")


def reasons(answer):
    return {each["line"]: each["reason"] for each in answer["left_out"]}


def test_a_list_can_be_read_without_ordering_it(shop):
    answer = shop.client.post(READING, {"codes": f"{LIST}\nEd,#N/A"}).json()
    assert answer["codes"] == [
        {"line": 2, "code": SMALL},
        {"line": 4, "code": MIDDLE},
        {"line": 5, "code": LARGE},
    ]
    assert reasons(answer) == {1: "header", 3: "no_code"}
    assert [(each["line"], each["text"]) for each in answer["problems"]] == [(6, "#N/A")]
    assert not PrintOrder.objects.exists()


@pytest.mark.parametrize("seconds_to_check", [0, 60])
def test_codes_that_the_range_removes_are_named_whoever_finds_out(
    shop, client, middling, monkeypatch, seconds_to_check
):
    monkeypatch.setattr(orders, "_CHECKING_SECONDS", seconds_to_check)
    order, _ = shop.buy(codes=LIST, format="zip", **middling)
    assert (order["codes"], order["lines"]) == ([MIDDLE], [4])
    assert reasons(order) == {1: "header", 2: "too_easy", 3: "no_code", 5: "too_hard"}
    assert [warning[:6] for warning in order["warnings"]] == ["Line 2", "Line 3", "Line 5"]
    assert "It names the columns" in client.get(f"/print/orders/{order['id']}/").text

    PrintOrder.objects.update(file="")
    shop.send("post", order["id"], "render/")
    shop.work()
    again = shop.read(order["id"])
    assert all(again[name] == order[name] for name in ("status", "lines", "left_out", "warnings"))


def test_the_preview_names_what_the_range_removes_and_does_not_draw_it(client, middling):
    fields = {f"order-{name}": value for name, value in middling.items()}
    page = client.post("/print/preview/", {"order-codes": LIST, **fields}).text
    assert "below the range" in page
    assert page.count(SMALL) == 1


def test_a_range_that_removes_everything_blames_its_own_field(shop):
    answer = shop.ask(codes=[SMALL], min_difficulty=5000).json()
    assert (answer["code"], list(answer["fields"])) == ("cannot_fill", ["min_difficulty"])


@pytest.mark.parametrize("field", ["file", "codes"])
def test_a_workbooks_bad_rows_are_all_named_and_blame_the_field_that_brought_it(shop, field):
    good = upload(shop, workbook([["Code"], [SMALL], [], [MIDDLE]]), field=field).json()
    assert (good["codes"], good["lines"], good["warnings"]) == ([SMALL, MIDDLE], [2, 4], [])
    bad = upload(shop, workbook([["Code"], *[["#N/A"]] * 7, [SMALL]]), field=field).json()
    assert list(bad["fields"]) == [field]
    assert [each["line"] for each in bad["problems"]] == [2, 3, 4, 5, 6, 7, 8]


def test_a_file_beside_codes_is_not_ignored_in_silence(shop):
    order = upload(shop, MIDDLE.encode(), codes=SMALL).json()
    assert order["codes"] == [SMALL]
    assert "`file` was ignored" in order["warnings"][0]
    assert upload(shop, MIDDLE.encode(), codes="").json()["codes"] == [MIDDLE]


def test_a_doubtful_encoding_is_stated_and_can_be_chosen(shop):
    data = f"Māra\n{SMALL}".encode("cp1257")
    assert "give `encoding`" in upload(shop, data, READING).json()["warnings"][0]
    answer = upload(shop, data, READING, encoding="Windows-1257").json()
    assert (answer["left_out"][0]["text"], answer["warnings"]) == ("Māra", [])
    assert list(upload(shop, data, encoding="morse").json()["fields"]) == ["encoding"]


def test_an_empty_how_many_is_refused_on_the_form_and_stated_by_the_api(client, shop):
    refused = client.post("/print/", {"kind": "maze", "order-count": ""})
    assert refused.status_code == 400
    assert 'data-field="count">Say how many' in refused.text
    assert shop.ask(count="", width=None).json()["warnings"] == [
        "“How many” was empty, so 10 was used.",
        "“Width” was empty, so 15 was used.",
    ]
    assert shop.ask().json()["warnings"] == []


def test_a_class_set_names_each_sheets_missing_words_to_their_supplier_alone(
    shop, shop_for, ben, client
):
    words = ["otter", "trout", "stoat", "heron", "hornet", "zzz"]
    order, _ = shop.buy(
        kind="crossword", words="\n".join(words), count=3, crossword_count=3, format="zip"
    )
    assert [(each["number"], each["count"]) for each in order["unplaced"]] == [
        (number, 3) for number in (1, 2, 3)
    ]
    for code, sheet in zip(order["codes"], order["unplaced"], strict=True):
        used = {entry.word.shown for entry in catalogue.find(code).content.entries}
        assert {word.lower() for word in [*used, *sheet["words"]]} == set(words)
    assert "zzz" in client.get(f"/print/orders/{order['id']}/").text.lower()
    assert shop_for(ben).buy(codes=order["codes"], format="zip")[0]["unplaced"] == []
