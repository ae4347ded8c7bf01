"""A word list is stored only when a code may need it, within a quota, and then for ever."""

from datetime import timedelta
from unittest.mock import Mock

import pytest

from accounts.models import Guest
from mazesite import cleanup
from puzzles import catalogue, source_quota
from puzzles.engine.errors import GenerationError
from puzzles.models import Reveal, Source, SourceCharge, StoredPuzzle
from tests.printing.conftest import shop, shop_for  # noqa: F401

WORDS = "hedge\ngarden\ngate\ndead end\ngreen"
NEVER_CROSS = "abc\nxyz"
PUZZLES, ORDERS = "/api/v1/puzzles/", "/api/v1/print-orders/"
YEARS = timedelta(days=3000)


def stored():
    return [model.objects.count() for model in (Source, SourceCharge, Reveal, StoredPuzzle)]


def make(client, number=0, *, address="192.0.2.1"):
    """Each number gives another list."""
    body = {"kind": "crossword", "words": f"hedge, Clue {number}\ngarden, Plot\ngate, Way in"}
    return client.post(PUZZLES, body, REMOTE_ADDR=address)


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (PUZZLES, {"words": NEVER_CROSS}),
        (PUZZLES, {"words": WORDS, "min_length": 20, "size": 30}),
        (PUZZLES, {"words": WORDS, "size": 1}),
        (ORDERS, {"words": WORDS, "count": 2, "size": 1}),
        ("/api/v1/challenges/", {"words": NEVER_CROSS, "mode": "sealed"}),
        ("/api/v1/challenges/", {"words": WORDS, "mode": "fog"}),
        ("/crosswords/", {"words": NEVER_CROSS, "action": "make"}),
        ("/new/crossword/", {"words": NEVER_CROSS}),
    ],
)
def test_a_refusal_stores_nothing(client_for, ada, path, fields):
    body_format = "json" if path.startswith("/api/") else "multipart"
    response = client_for(ada).post(path, {"kind": "crossword", **fields}, format=body_format)
    assert (response.status_code, stored()) == (400, [0] * 4)


def test_an_order_that_is_over_its_own_quota_stores_nothing(client_for, ada, settings):
    settings.PRINT_PUZZLES_A_DAY = 1
    response = client_for(ada).post(ORDERS, {"kind": "crossword", "words": WORDS, "count": 2})
    assert (response.status_code, stored()) == (429, [0] * 4)


def test_a_guests_refusal_stores_nothing(client_for):
    response = client_for().post(PUZZLES, {"kind": "crossword", "words": NEVER_CROSS})
    assert (response.status_code, stored()) == (400, [0] * 4)


@pytest.mark.parametrize(("words", "shown"), [(WORDS, "preview"), (NEVER_CROSS, "problem")])
def test_a_preview_stores_nothing(client, ada, words, shown):
    client.force_login(ada)
    page = client.post("/print/preview/", {"kind": "crossword", "words": words, "count": 2})
    assert (shown in page.context, stored()) == (True, [0] * 4)


def test_a_code_that_was_only_shown_works_for_ever(client_for, clock):
    made = make(client_for()).json()
    clock.shift(YEARS)
    cleanup.clean_up()
    catalogue.GENERATED.clear()

    seen = client_for().get(f"{PUZZLES}{made['code']}/").json()
    assert seen["code"] == made["code"]
    assert seen.items() <= made.items()
    assert stored() == [1, 0, 0, 0]


def test_the_supplier_plays_as_assisted_and_others_do_not(as_player, ada, ben):
    code = make(as_player(ada).client).json()["code"]
    results = [as_player(player).play(code, gap_ms=2000)["status"] for player in (ada, ben)]
    assert results == ["assisted", "ranked"]


def test_the_list_of_an_order_that_never_began_goes_with_the_order(shop, clock):  # noqa: F811
    order_id = shop.place(kind="crossword", words=WORDS, count=2)
    shop.send("post", order_id, "cancel/")
    clock.shift(2 * cleanup.GRACE)
    assert cleanup.clean_up()["unused sources"] == 0

    shop.send("delete", order_id)
    assert (cleanup.clean_up()["unused sources"], Source.objects.count()) == (1, 0)


def test_the_list_of_an_order_that_made_nothing_goes_too(shop, clock, monkeypatch):  # noqa: F811
    order_id = shop.place(kind="crossword", words=WORDS, count=2)
    monkeypatch.setattr(catalogue, "_generate", Mock(side_effect=GenerationError("No grid.")))
    shop.work()
    assert shop.read(order_id)["status"] == "failed"
    shop.send("delete", order_id)
    clock.shift(2 * cleanup.GRACE)

    assert cleanup.clean_up()["unused sources"] == 1


def test_such_a_list_stays_once_a_code_has_named_it(shop, clock):  # noqa: F811
    shop.send("delete", shop.place(kind="crossword", words=WORDS, count=2))
    shop.client.post(PUZZLES, {"kind": "crossword", "words": WORDS})
    shop.send("delete", shop.place(kind="crossword", words=WORDS, count=2))
    clock.shift(YEARS)

    assert (cleanup.clean_up()["unused sources"], Source.objects.count()) == (0, 1)


def test_a_list_ordered_again_during_the_clean_up_stays(shop, clock, monkeypatch):  # noqa: F811
    def order():
        return shop.place(kind="crossword", words=WORDS, count=2)

    shop.send("delete", order())
    clock.shift(2 * cleanup.GRACE)
    monkeypatch.setattr(cleanup, "_each", lambda *_: order() and [])

    assert cleanup.remove_unused_sources() == 0


@pytest.fixture
def small_quotas(monkeypatch):
    """In units of the shortest list: 2 for a guest, 3 for a player, and 3 + 2 for a network."""
    units = {"GUEST": 2, "PLAYER": 3, "NETWORK": 5, "RESERVED": 2, "SMALL": 1}
    for name, count in units.items():
        monkeypatch.setattr(source_quota, f"{name}_BYTES", count * source_quota.LEAST_BYTES)


@pytest.mark.usefixtures("small_quotas")
class TestQuota:
    @pytest.mark.parametrize(("is_guest", "room"), [(True, 2), (False, 3)])
    def test_a_list_beyond_it_is_refused_with_the_limit(self, client_for, ada, is_guest, room):
        client = client_for(None if is_guest else ada)
        *made, refused = (make(client, number) for number in range(room + 1))

        assert [each.status_code for each in made] == [201] * room
        assert (refused.status_code, refused.json()["code"]) == (429, "limit_reached")
        assert f"0.00{room} MB of new lists in 30 days" in refused.json()["detail"]
        assert Source.objects.count() == room

    def test_a_list_that_the_site_has_costs_nothing(self, client_for):
        guest = client_for()
        assert {make(guest, number % 2).status_code for number in range(6)} == {201}

    def test_it_comes_back_with_time(self, client_for, ada, clock):
        for number in range(3):
            make(client_for(ada), number)
        clock.shift(source_quota.PERIOD - timedelta(seconds=1))
        assert make(client_for(ada), 3).status_code == 429
        clock.shift(1)
        assert make(client_for(ada), 3).status_code == 201

    def test_new_guests_at_one_address_share_one(self, client_for, ada):
        statuses = [make(client_for(), number).status_code for number in range(6)]

        assert statuses == [201] * 5 + [429]
        assert make(client_for(), 6, address="192.0.2.2").status_code == 201
        assert make(client_for(ada), 7).status_code == 201

    def test_long_lists_leave_a_class_room_for_short_ones(self, client_for):
        def long_list(number):
            words = "\n".join(f"gate{letter}, {number} {'clue ' * 35}" for letter in "abcdefghij")
            body = {"kind": "crossword", "words": words}
            return client_for().post(PUZZLES, body, REMOTE_ADDR="192.0.2.1").status_code

        assert [long_list(0), long_list(1)] == [201, 429]
        assert [make(client_for(), number).status_code for number in range(3)] == [201] * 3


def test_a_class_can_make_forty_long_lists_each_in_a_month(db):
    """Even after one of them has taken all that large lists may."""
    network, hundred_words = "192.0.2.1", 10_000
    large = source_quota.NETWORK_BYTES - source_quota.RESERVED_BYTES
    source_quota.charge(Guest.objects.create(), network, large)
    for _ in range(40):
        pupil = Guest.objects.create()
        source_quota.check(pupil, network, hundred_words)
        source_quota.charge(pupil, network, 40 * hundred_words)

    with pytest.raises(source_quota.SourceQuotaError, match="guests on your network"):
        source_quota.check(pupil, network, source_quota.MB)
