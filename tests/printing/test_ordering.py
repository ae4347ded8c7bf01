"""Which puzzles an order gets, and which orders are refused."""

from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from printing import orders, quota
from printing.engine.options import Selection
from printing.engine.recipes import read_recipe
from printing.models import Charge, PrintOrder
from printing.search import Search
from puzzles import catalogue, registry
from puzzles.models import Reveal, StoredPuzzle


def seal(code):
    catalogue.store(catalogue.find(code))
    StoredPuzzle.objects.filter(code=code).update(sealed_until=timezone.now() + timedelta(days=1))


def fingerprints(codes):
    return {catalogue.find(code).fingerprint for code in codes}


def revealed(player):
    return set(Reveal.objects.filter(player=player).values_list("fingerprint", flat=True))


def test_placing_an_order_draws_nothing(shop):
    order = shop.ask(kind="maze", count=30).json()
    assert (order["status"], order["progress"], shop.files(order["id"])) == ("queued", 0, [])
    assert shop.send("get", order["id"], "pdf/").json()["code"] == "not_ready"


def test_a_ramp_runs_from_the_first_size_to_the_last_and_algorithms_take_turns(shop):
    ramp = {"width": 5, "height": 6, "last_width": 8, "last_height": 12}
    order, _ = shop.buy(count=4, algorithm=["prim", "kruskal"], **ramp)
    assert [code.split("-")[0] for code in order["codes"]] == ["p5x6", "k6x8", "p7x10", "k8x12"]


def test_no_two_mazes_are_the_same_even_at_four_by_four(shop):
    order, _ = shop.buy(count=200, width=4, height=4, format="zip")
    assert len(fingerprints(order["codes"])) == 200


def test_an_algorithm_that_runs_out_of_mazes_gives_way_to_another():
    tiny = {"width": 4, "height": 4, "algorithm": ["cheese", "kruskal"]}
    search = Search(read_recipe(registry.site_named("maze").kind, 1000, tiny), Selection())
    found = [search.find(index) for index in range(1000)]
    assert len({puzzle.fingerprint for puzzle in found}) == 1000
    assert 0 < Counter(puzzle.code[0] for puzzle in found)["c"] < 500


def test_more_mazes_than_exist_are_refused_or_fail_with_the_reason(shop):
    answer = shop.ask(count=2000, width=4, height=4, algorithm="cheese").json()
    shop.work()
    reason = answer.get("detail") or shop.read(answer["id"])["reason"]
    assert "different puzzles could be found" in reason


def test_a_batch_is_limited_to_a_range_and_sorted(shop):
    order, _ = shop.buy(
        count=25, width=8, height=8, min_difficulty=50, max_difficulty=60, sort=True
    )
    puzzles = map(catalogue.find, order["codes"])
    scores = [puzzle.kind.difficulty(puzzle.content) for puzzle in puzzles]
    assert scores == sorted(scores) == order["difficulties"]
    assert (len(scores), scores[0] >= 50, scores[-1] <= 60) == (25, True, True)


def test_a_list_keeps_its_order_and_repeats_unless_it_is_sorted_or_limited(shop):
    codes = ["b30x30-a", "b4x4-a", "b12x12-a", "b4x4-a"]
    assert shop.buy(codes=codes)[0]["codes"] == codes
    order, _ = shop.buy(codes=codes, sort=True, min_difficulty=40)
    assert (order["codes"], order["count"]) == (["b12x12-a", "b30x30-a"], 2)


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"count": 0}, "count", "from 1 to 2000"),
        ({"count": 2001}, "count", "from 1 to 2000"),
        ({"per_page": 3}, "per_page", "1, 2, 4, 6"),
        ({"per_page": True}, "per_page", "1, 2, 4, 6"),
        ({"answers_per_page": [4]}, "answers_per_page", "1, 4, 9"),
        ({"paper": "a3"}, "paper", "a4, letter"),
        ({"title": "x" * 201}, "title", "at most 200"),
        ({"kind": "chess"}, "kind", "maze"),
        ({"last_width": 201}, "last_width", "4 to 200"),
        ({"algorithm": ["prim", {}]}, "algorithm", "one of"),
        ({"algorithm": "cheese", "start_row": 9, "last_height": 5}, "start_row", "at this height"),
        ({"min_difficulty": 9, "max_difficulty": 8}, "max_difficulty", "below the least"),
        ({"width": 5, "height": 5, "min_difficulty": 900}, "min_difficulty", "scored from"),
        ({"codes": []}, "codes", "no codes"),
        ({"codes": 7}, "codes", "must be a list"),
        ({"codes": ["b4x4-a", None]}, "codes", "must be text"),
        ({"codes": ["b4x4-a", "b99x4-a"]}, "codes", "Line 2, “b99x4-a”"),
        ({"codes": ["b4x4-a"] * 2001}, "codes", "at most 2,000"),
    ],
)
def test_a_refusal_names_the_field_and_what_to_change(shop, fields, field, words):
    response = shop.ask(**fields)
    assert response.status_code == 400
    assert words in response.json()["fields"][field][0]
    assert not PrintOrder.objects.exists()


def test_control_characters_and_half_characters_leave_a_title(shop):
    body = '{"count": 1, "title": " Class\\u0000 3\\ud800\\n B "}'
    response = shop.client.post("/api/v1/print-orders/", body, content_type="application/json")
    assert response.json()["title"] == "Class 3 B"


def test_keys_are_revealed_to_their_buyer_before_any_page_is_drawn(shop, ada, ben):
    order_id = shop.place(count=8, answers=True)
    while not shop.read(order_id)["codes"]:
        shop.work(parts=1)
    assert shop.files(order_id) == []
    assert revealed(ada) == fingerprints(shop.read(order_id)["codes"])
    assert revealed(ben) == set()


def test_keys_for_listed_codes_are_revealed_on_ordering(shop, ada):
    shop.place(codes=["b5x5-a"], answers=True)
    assert revealed(ada) == fingerprints(["b5x5-a"])


def test_a_batch_without_keys_reveals_nothing(shop, ada):
    shop.buy(count=2)
    shop.buy(codes=["b5x5-a"])
    assert revealed(ada) == set()


def test_a_sealed_puzzle_cannot_be_ordered_or_printed(shop):
    waiting = shop.place(codes=["b5x5-sealed"])
    seal("b5x5-sealed")
    shop.work()
    assert "sealed" in shop.read(waiting)["reason"]
    assert shop.ask(codes=["b4x4-a", "b5x5-sealed"]).status_code == 409
    assert shop.client.post("/api/v1/puzzles/b5x5-sealed/pdf/").status_code == 409


def test_the_daily_quota_is_not_refunded_by_deleting_but_comes_back(shop, shop_for, ben, settings):
    settings.PRINT_PUZZLES_A_DAY = 50
    shop.send("delete", shop.place(count=30))
    refused = shop.ask(count=21)
    assert (refused.status_code, "20 left" in refused.json()["detail"]) == (429, True)
    shop_for(ben).place(count=50)
    Charge.objects.update(made_at=timezone.now() - timedelta(hours=25))
    shop.place(count=50)


def test_only_so_many_orders_may_wait_at_once(shop, ada):
    waiting = [shop.place(count=1, width=4, height=4) for _ in range(quota.MOST_UNFINISHED)]
    assert shop.ask(count=1).status_code == 429
    orders.cancel(orders.find(ada, waiting[0]))
    shop.place(count=1)
