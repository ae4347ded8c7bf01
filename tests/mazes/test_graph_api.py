"""A maze on any grid, from the request that makes it to its board, fog, mice and print."""

import re
import zipfile
from collections import Counter
from io import BytesIO

import pytest

from printing.models import PrintOrder
from puzzles import catalogue
from puzzles.models import Source
from tests.mazes.engine.graphs import linked
from tests.mazes.engine.strategies import KIND
from tests.printing.conftest import shop, shop_for  # noqa: F401 (fixtures)

HEX = "maze2-hex12x12b-k3j9x2"
PAINTED = "####..##/#..#..##/####..##"

pytestmark = pytest.mark.django_db


def test_a_new_maze_has_a_graph_and_a_code_that_survives_pasting(client_for):
    made = client_for().post("/api/v1/puzzles/", {"grid": "circle", "loops": 20}).json()
    assert "passages" not in made
    assert made["graph"]["exit"] == 0
    assert catalogue.read_code(f"try “{made['code'].upper()}” lol")[1] == made["code"]
    assert client_for().get(f"/api/v1/puzzles/{made['code']}/").json() == made


def test_my_own_shape_tells_me_nothing_of_the_route_so_i_rank(as_player, ada):
    me = as_player(ada)
    code = me.post("puzzles/", painted=PAINTED, grid="hex").json()["code"]
    assert Source.objects.get().key in code
    assert me.play(code, gap_ms=200)["status"] == "ranked"
    again = me.post("puzzles/", **KIND.options_of(code)).json()["code"]
    assert again.rpartition("-")[0] == code.rpartition("-")[0]


def test_a_code_cannot_name_a_shape_or_list_that_is_not_its_own(as_player, ada):
    me = as_player(ada)
    words = me.post("puzzles/", kind="crossword", words="cat\ntar\nrat\nart").json()["code"]
    word_key = Source.objects.get().key
    me.post("puzzles/", painted=PAINTED)
    shape_key = Source.objects.exclude(key=word_key).get().key
    for code in (
        f"maze2-hex20x20b-own{word_key}-a",
        "maze2-hex20x20b-ownabcdefghijkl-a",
        words.replace(word_key, shape_key),
    ):
        answer = me.client.get(f"/api/v1/puzzles/{code}/")
        assert (answer.status_code, answer.json()["code"]) == (400, "invalid_code")


@pytest.mark.parametrize("code", [HEX, "b12x12-k3j9x2"])
@pytest.mark.parametrize(("mark", "status"), [("~", "ranked"), ("", "held")])
def test_a_trace_ranks_at_a_pace_that_keys_could_not_keep(as_player, ada, code, mark, status):
    me, moves = as_player(ada), KIND.winning_moves(KIND.generate(code))
    run = me.post("runs/", code=code).json()["id"]
    log = [[5 * number, move + mark] for number, move in enumerate(moves)]
    assert me.post(f"runs/{run}/finish/", moves=log).json()["status"] == status


def test_a_sealed_maze_is_explored_in_fog_by_its_changes_alone(as_player, ada):
    me = as_player(ada)
    challenge = me.post("challenges/", mode="fog", grid="triangle", width=24, height=14).json()
    run = me.post(f"challenges/{challenge['id']}/runs/").json()
    graph, sent, thread = run["puzzle"]["graph"], 0, [run["puzzle"]["position"]]
    assert (run["puzzle"]["code"], "stats" in run["puzzle"]) == (None, False)
    assert len(graph["links"]) < len(graph["cells"]) / 2
    visited = set(thread)
    while thread[-1] != graph["exit"]:
        near, moves = linked(graph), []
        while len(moves) < 6 and thread[-1] != graph["exit"]:
            new = near[thread[-1]] - visited
            thread = [*thread, max(new)] if new else thread[:-1]
            visited.add(thread[-1])
            moves.append(f"@{thread[-1]}~")
        answer = me.post(
            f"runs/{run['id']}/moves/", moves=moves, delta=True, **{"from": sent}
        ).json()
        graph["links"] += answer["changes"]["added"]["graph.links"]
        sent += len(moves)
    assert answer["outcome"] == "won"


def test_mice_and_solutions_name_cells_by_number(client_for):
    client = client_for()
    solution = client.post(f"/api/v1/puzzles/{HEX}/solution/").json()["solution"]
    path = client.post(f"/api/v1/puzzles/{HEX}/mice/tremaux/").json()["path"]
    assert (path[0], path[-1]) == (solution[0], solution[-1]) == (0, 143)
    assert client.post(f"/mazes/{HEX}/mice/").status_code == 200


@pytest.mark.parametrize("code", [HEX, "b9x9-a"])
def test_looks_change_an_export_and_bad_ones_are_refused(client_for, code):
    def export(**fields):
        return client_for().post(f"/api/v1/puzzles/{code}/export/", fields)

    looks = [{}, {"walls": "rounded"}, {"walls": "outlined"}, {"pictures": "bee"}]
    assert len({export(**each).content for each in looks}) == 4
    assert export(pictures="dragon").status_code == 400


def test_a_batch_pairs_every_grid_with_every_shape_that_it_can_fill(shop):  # noqa: F811
    mixed = {"grid": ["circle", "square", "hex", "triangle"], "shape": ["heart", "star"]}
    order, _ = shop.buy(kind="maze", count=8, level="easy", bridges=True, **mixed)
    options = [KIND.options_of(code) for code in PrintOrder.objects.get(pk=order["id"]).codes]
    assert Counter((o["grid"], o.get("shape"), "bridges" in o) for o in options) == {
        ("circle", None, False): 2,
        **{
            (grid, shape, grid == "square"): 1
            for grid in mixed["grid"][1:]
            for shape in mixed["shape"]
        },
    }


def test_an_order_is_drawn_with_its_looks(shop):  # noqa: F811
    def drawing(**looks):
        with zipfile.ZipFile(BytesIO(shop.buy(codes=[HEX], format="zip", **looks)[1])) as archive:
            return archive.read(next(name for name in archive.namelist() if name.endswith(".svg")))

    assert len(drawing(pictures="rocket")) > len(drawing()) + 2000
    assert shop.ask(codes=[HEX], walls="thick").status_code == 400


def test_an_order_holds_fewer_of_the_largest_mazes(shop):  # noqa: F811
    batch = shop.ask(kind="maze", count=401, width=200, height=200)
    listed = shop.ask(codes=["maze2-circle200b-a"] * 401)
    assert all("only about 400" in each.json()["detail"] for each in (batch, listed))


def test_a_size_that_follows_from_the_level_is_not_warned_of(shop):  # noqa: F811
    order = shop.ask(kind="maze", count=1, level="hard", width="", height="").json()
    assert order["warnings"] == []


def test_each_level_makes_a_long_name_larger(as_ada):
    made = [
        as_ada.post("puzzles/", shape_text="Alexandra", level=level).json()["code"]
        for level in ("easy", "medium", "hard")
    ]
    assert [re.search(r"[0-9]x([0-9]+)", code)[1] for code in made] == ["14", "18", "24"]


def test_a_name_beside_a_built_in_shape_is_refused(as_ada):
    response = as_ada.post("puzzles/", shape="heart", shape_text="Hi")
    assert (response.status_code, "one shape" in response.json()["detail"]) == (400, True)
