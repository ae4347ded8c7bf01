"""Every registered kind prints through the shared contract alone."""

import io
import zipfile

import pytest

from printing.engine.design import MARGIN
from puzzles import catalogue, registry
from puzzles.models import Reveal
from tests.printing import reading

KINDS = [site.kind for site in registry.sites()]
WORDS = "кошка;Мурлычет\nсобака;Лает <b>громко</b>\nкорова;Даёт молоко\nбаран;Бодается"


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kind_prints_with_all_its_text_its_keys_and_its_reveals(shop, ada, kind):
    order, pdf = shop.buy(kind=kind.name, count=2, per_page=2, crossword_count=6)
    text = squeezed("".join(reading.page_texts(pdf)))
    for puzzle in map(catalogue.find, order["codes"]):
        items = [item for block in kind.sheet(puzzle.content).text for _, item in block.items]
        assert all(squeezed(each) in text for each in [puzzle.code, *items])
    assert min(reading.clear_margins(reading.picture(pdf))) >= int(MARGIN) - 1
    assert Reveal.objects.filter(player=ada).count() == (2 if kind.sheet_reveals else 0)

    _, with_keys = shop.buy(codes=order["codes"], answers=True)
    assert all(code in squeezed(reading.page_texts(with_keys)[-1]) for code in order["codes"])
    assert Reveal.objects.filter(player=ada).count() == 2


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kinds_order_form_is_built_from_its_options(client, ada, kind):
    client.force_login(ada)
    page = client.get("/print/", {"kind": kind.name}).text
    for option in kind.options:
        assert f'name="{option.name}"' in page
        assert (f'name="last_{option.name}"' in page) == option.ramps


def test_a_ramp_of_choices_passes_through_each_in_turn(shop):
    order, _ = shop.buy(kind="sudoku", count=4, level="easy", last_level="medium")
    assert [code.split("-")[1] for code in order["codes"]] == ["easy", "easy", "medium", "medium"]


def test_the_digits_of_a_key_are_real_text(shop):
    order, pdf = shop.buy(kind="sudoku", count=1, answers=True, answers_per_page=1)
    solution = shop.client.post(f"/api/v1/puzzles/{order['codes'][0]}/solution/").json()["solution"]
    assert sorted(
        squeezed(reading.page_texts(pdf)[1]).removeprefix(f"Key1{order['codes'][0]}")
    ) == sorted(solution)


def test_a_word_list_in_another_script_prints_and_zips_with_its_clues(shop):
    order, pdf = shop.buy(kind="crossword", count=1, words=WORDS, answers=True)
    sheet, key = reading.page_texts(pdf)
    assert ("Лает <b>громко</b>" in sheet, "Ш" in sheet, "Ш" in key) == (True, False, True)
    with zipfile.ZipFile(io.BytesIO(shop.buy(codes=order["codes"], format="zip")[1])) as archive:
        assert "Мурлычет" in archive.read(f"puzzles/0001-{order['codes'][0]}.txt").decode()


def test_a_kinds_option_with_the_name_of_an_orders_is_prefixed(shop):
    assert list(shop.ask(kind="crossword", crossword_count=0).json()["fields"]) == [
        "crossword_count"
    ]


def test_a_code_from_another_sites_word_list_is_named_with_its_line(shop):
    response = shop.ask(codes=["b4x4-a", "crossword1-aaaaaaaaaaaa-d-abc"])
    assert "Line 2" in response.json()["detail"]
    assert "word list" in response.json()["detail"]


def test_a_short_word_list_gives_each_pupil_a_different_grid(shop):
    order, _ = shop.buy(kind="crossword", count=12, words=WORDS, format="zip")
    assert len({catalogue.find(code).fingerprint for code in order["codes"]}) == 12
