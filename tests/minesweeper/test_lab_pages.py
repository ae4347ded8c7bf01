from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from puzzles import catalogue
from puzzles.models import Reveal, StoredPuzzle

pytestmark = pytest.mark.django_db

LAB = "/minesweeper/lab/"
CODE = "minesweeper1-9x9-10-a"
EXAMPLE = "minesweeper1-4x4-drawn-8000"


def test_a_shared_link_shows_the_board_and_its_3bv_on_each_topology(client):
    page = client.get(LAB, {"board": EXAMPLE.upper()})
    assertContains(page, "3BV: Standard 2; Cylinder 1; Torus 1.")
    assert page.context["picture"]["numbers"] == ["1*10", "1110", "0000", "0000"]
    assert page.context["picture"]["openings"] == [[0, 0, 1, 1], *[[1] * 4] * 3]


def test_a_pasted_board_leads_to_its_link(client):
    response = client.post(LAB, {"board": "0 1 0 0\r\n" + "0 0 0 0\r\n" * 3, "topology": "torus"})
    assertRedirects(response, f"{LAB}?board=minesweeper1-4x4-drawn-torus-8000")


def test_a_paste_without_javascript_is_told_what_was_left_out(client):
    page = client.post(LAB, {"board": "2 3\n*..\n..."}, follow=True)
    assertContains(page, "Line 1 was read as the size of the board.")


def test_a_live_edit_gets_only_the_analysis_and_a_new_address(client):
    response = client.post(LAB, {"board": ".*../..../..../...."}, headers={"HX-Request": "true"})
    assert response["HX-Replace-Url"] == f"{LAB}?board={EXAMPLE}"
    assertNotContains(response, "<html")


def test_a_bad_paste_is_kept_and_told_its_row(client):
    response = client.post(LAB, {"board": "*..\n<b>"})
    assertContains(response, "Row 2 holds “&lt;”", status_code=400)
    assertContains(response, "*..\n&lt;b&gt;</textarea>", status_code=400)


@pytest.mark.parametrize("code", [CODE, "b6x6-test", "\x00"])
def test_a_link_cannot_open_any_other_code_in_the_editor(client, code):
    assert client.get(LAB, {"board": code}).status_code == 400


def test_a_board_of_mines_is_measured_but_not_offered_for_play(client):
    page = client.post(LAB, {"board": "**"}, follow=True)
    assertContains(page, "Remove a mine to play")


def test_a_played_board_is_copied_to_the_editor_whole(client):
    page = client.post(f"{LAB}copy/{CODE}/", follow=True)
    assert page.context["board"] == catalogue.find(CODE).content.board


def test_a_mosaic_shows_no_clue_until_the_reveal_is_agreed(client):
    url = f"/minesweeper/mosaic/{CODE}/"
    assertNotContains(client.get(url), "clues")
    assert not Reveal.objects.exists()
    assertContains(client.post(url, follow=True), '"clues"')
    assert Reveal.objects.count() == 1


def test_a_board_with_no_mosaic_of_its_own_says_so(client):
    page = client.post("/minesweeper/mosaic/minesweeper1-2x1-drawn-g/", follow=True)
    assertContains(page, "has no Mosaic with one solution")


@pytest.mark.parametrize("way", ["mosaic", "lab/copy"])
def test_the_lab_opens_neither_a_sealed_board_nor_a_maze(client, way):
    catalogue.store(catalogue.find(CODE))
    StoredPuzzle.objects.update(sealed_until=timezone.now() + timedelta(days=1))
    assert client.post(f"/minesweeper/{way}/{CODE}/").status_code == 409
    assert client.post(f"/minesweeper/{way}/b6x6-test/").status_code == 404
