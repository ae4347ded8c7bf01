import pytest

EXAMPLE = [".*..", "....", "....", "...."]


@pytest.fixture
def ask(client_for):
    return lambda **fields: client_for().post("/api/v1/minesweeper/3bv/", fields)


def test_the_3bv_of_a_board_is_flat_unless_told_otherwise(ask):
    assert ask(board=EXAMPLE).json() == {"bbbv": 2, "openings": 1, "isolated": 1}
    assert ask(board=EXAMPLE, topology="torus").json() == {"bbbv": 1, "openings": 1, "isolated": 0}


def test_the_largest_board_is_measured(ask):
    assert ask(board=["." * 100] * 100).json()["bbbv"] == 1


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (None, "null"),
        ("*..", "list of strings"),
        ([[0, 1]], "list of strings"),
        ([1], "list of strings"),
        ([], "empty"),
        ([""], "empty"),
        (["*.", "."], "Row 2 has 1"),
        (["*\x00"], "Row 1 holds"),
        (["."] * 101, "the most is 100×100"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(ask, board, cause):
    response = ask(board=board)
    assert response.status_code == 400
    assert cause in response.json()["fields"]["board"][0]


def test_an_unknown_topology_is_refused(ask):
    assert "topology" in ask(board=EXAMPLE, topology="sphere").json()["fields"]
