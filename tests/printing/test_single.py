import pytest

from printing.engine.design import MARGIN
from puzzles.models import Reveal
from tests.printing import reading


def pdf_of(client, code, **fields):
    response = client.post(f"/api/v1/puzzles/{code}/pdf/", fields)
    assert response["Content-Type"] == "application/pdf"
    return response.getvalue()


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_guest_gets_the_maze_as_large_as_the_paper_allows(client_for, paper, size):
    pdf = pdf_of(client_for(), "B20×15-K3J9X2", paper=paper)
    left, _, right, _ = reading.clear_margins(reading.picture(pdf))
    assert reading.page_sizes(pdf) == [size]
    assert max(left, right) < MARGIN + 3
    assert reading.page_texts(pdf)[0].startswith("Maze b20x15-k3j9x2")
    assert not Reveal.objects.exists()


def test_a_wide_maze_turns_the_paper(client_for):
    assert reading.page_sizes(pdf_of(client_for(), "b60x20-a")) == [(842, 595)]


def test_a_solution_page_is_a_reveal(client_for, ada):
    pdf = pdf_of(client_for(ada), "b8x8-a", answers=True)
    assert reading.page_texts(pdf)[1] == "Solution b8x8-a"
    assert Reveal.objects.get(player=ada).way == Reveal.Way.KEY


def test_no_link_can_print_a_solution(client_for):
    for address in ("/api/v1/puzzles/b8x8-a/pdf/", "/print/puzzle/b8x8-a/"):
        assert client_for().get(address, {"answers": "true"}).status_code == 405


def test_unknown_paper_is_refused_before_anything_is_revealed(client_for):
    response = client_for().post("/api/v1/puzzles/b8x8-a/pdf/", {"paper": "a0", "answers": True})
    assert list(response.json()["fields"]) == ["paper"]
    assert not Reveal.objects.exists()
