"""The templates, and what a signed-out visitor sees of them."""

import pytest

from printing import books
from printing.drafts import samples, starters
from printing.wishes import read_wish
from puzzles import registry
from puzzles.models import StoredPuzzle
from tests.printing import reading

pytestmark = pytest.mark.django_db
NAMES = ["children", "adults", "sudoku", "mixed"]


def test_a_guest_is_offered_every_template_s_sample_and_a_way_back_after_signing_up(client):
    page = client.get("/print/?like=b9x9-a").text
    assert all(f"/print/samples/{name}/pdf/" in page for name in NAMES)
    assert "signup/?next=/print/%3Flike%3Db9x9-a" in page
    assert "signup/?next=/print/books/" in client.get("/print/books/").text


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_has_keys_but_names_no_puzzle_and_stores_none(client, name):
    pdf = client.get(f"/print/samples/{name}/pdf/").getvalue()
    shown = " ".join([*reading.page_texts(pdf), client.get(f"/print/samples/{name}/").text])
    seeds = {code.rpartition("-")[2] for code in samples._short_book(name)[1].codes}
    assert "Solutions" in shown
    assert not any(seed in shown for seed in seeds)
    assert not StoredPuzzle.objects.exists()


def test_a_sample_is_made_once(client, monkeypatch):
    first = client.get("/print/samples/children/picture/").text
    monkeypatch.delattr(books, "plan")
    assert client.get("/print/samples/children/picture/").text == first


def test_the_mixed_book_has_a_chapter_of_every_kind():
    template = starters.template_named("mixed")
    fields = starters.options_of(template) | {"chapters": starters.chapters_of(template)}
    kinds = [batch.recipe.kind for batch in read_wish(None, fields).batches]
    assert kinds == [site.kind for site in registry.sites()]
