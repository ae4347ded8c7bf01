"""A guest who sends a challenge stands in it, and can claim it long afterwards."""

import pytest

from leaderboard.models import Run
from mazesite.cleanup import remove_old_guests
from play import claiming
from puzzles.templatetags.puzzles import duration
from tests.challenging import DAY, create, inbox_of, look, names, race, submit
from tests.play.claiming import crash_on_run, sign_in
from tests.playing import MAZE


@pytest.fixture
def sender(as_player):
    guest = as_player()
    guest.play("b4x4-other")
    guest.play(gap_ms=100)
    return guest


@pytest.fixture
def challenge(sender, as_player, ben):
    """Ben has raced it, and was slower than its sender."""
    sent = create(sender, code=MAZE)
    race(as_player(ben), sent, 200)
    return sent


def test_the_sender_stands_as_a_guest_and_wins(challenge, sender, as_player, ben, clock):
    seen = look(sender, challenge)
    assert (names(seen), seen["me"]["guest"]) == (["Guest", "ben"], True)
    assert look(as_player(ben), challenge)["me"]["rank"] == 2
    assert sender.names_on_board() == ["ben"]

    clock.shift(7 * DAY)

    winner = look(as_player(), challenge)["winner"]
    time = duration(winner["time_ms"])
    assert inbox_of(ben) == [f"The guest who sent the challenge (Maze) won it in {time}"]
    clock.shift(60 * DAY)
    remove_old_guests()
    assert look(as_player(), challenge)["winner"] == winner


@pytest.mark.parametrize("days", [3, 10])
def test_days_later_they_claim_it_by_confirming(challenge, sender, ada, clock, days):
    clock.shift(days * DAY)
    sender.play("b4x4-later")
    clock.shift(DAY)
    page = f"/challenges/{challenge}/"
    assert "Sign up to claim the challenge" in sender.client.get(page).text

    assert "claim it in Challenges" in sign_in(sender).text
    assert names(look(sender, challenge)) == ["Guest", "ben"]
    assert "Yes, it was me" in sender.client.get("/challenges/").text
    submit(sender, f"{page}claim/", answer="yes")

    assert "you are ranked 1" in sender.client.get(page).text
    seen = sender.post(f"challenges/{challenge}/claim/").json()
    assert (seen["creator"], names(seen)) == ("ada", ["ada", "ben"])
    assert [run.puzzle.code for run in ada.runs.all()] == [MAZE]


def test_saying_no_stops_the_asking(challenge, sender, ada, clock):
    clock.shift(DAY)
    sign_in(sender)
    submit(sender, f"/challenges/{challenge}/claim/", answer="no")
    assert "Was that you?" not in sender.client.get("/challenges/").text
    assert look(sender, challenge)["creator"] is None


def test_another_browser_is_neither_asked_nor_able(challenge, sender, as_player, as_ada):
    assert as_ada.post(f"challenges/{challenge}/claim/").status_code == 403
    assert "Was that you?" not in as_ada.client.get(f"/challenges/{challenge}/").text
    share, offer = f"/challenges/{challenge}/share/", "You can claim this challenge"
    assert [offer in who.client.get(share).text for who in (sender, as_player())] == [True, False]


def test_a_late_claim_is_judged_against_what_the_player_had_seen(as_ada, as_player, clock):
    as_ada.post(f"puzzles/{MAZE}/solution/")
    guest = as_player()
    guest.play()
    challenge = create(guest, code=MAZE)
    clock.shift(DAY)
    sign_in(guest)
    assert names(guest.post(f"challenges/{challenge}/claim/").json()) == []


def test_a_claim_that_was_cut_short_is_offered_again(challenge, sender, ada, clock, monkeypatch):
    monkeypatch.setattr(claiming, "BATCH", 1)
    sender.play()
    clock.shift(DAY)
    sign_in(sender)
    with crash_on_run(2):
        sender.post(f"challenges/{challenge}/claim/")

    assert "Was that you?" in sender.client.get("/challenges/").text
    assert sender.post(f"challenges/{challenge}/claim/").json()["creator"] == "ada"
    assert Run.objects.filter(player=ada, status="ranked").count() == 2
