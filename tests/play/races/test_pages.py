import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from PIL import Image

from accounts import groups
from accounts.models import Player
from leaderboard.models import Challenge
from leaderboard.templatetags.challenges import countdown
from minesweeper.engine.grid import first
from puzzles import catalogue, registry
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration
from tests.challenging import (
    DAY,
    HOUR,
    begin,
    create,
    create_sealed,
    enter,
    race,
    secret_code,
    submit,
    win,
)
from tests.playing import MAZE

PANEL = {"HX-Request": "true", "HX-Target": "standings"}
LEAGUE_GAME = "leagues/minesweeper/beginner-standard/runs/"


def test_a_link_unfurls_with_the_time_to_beat_and_a_picture(as_ada, client, settings):
    time = duration(as_ada.play()["time_ms"])
    page = client.get(f"/challenges/{create(as_ada, code=MAZE)}/").text
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert tags["title"] == f"Can you beat ada’s time of {time}?"
    assert tags["image"].startswith(settings.SITE_URL)
    picture = Image.open(io.BytesIO(client.get(tags["image"]).content))
    assert (picture.format, max(picture.size)) == ("PNG", 800)


@pytest.mark.parametrize("mode", ["open", "sealed"])
@pytest.mark.parametrize("kind", [site.kind.name for site in registry.sites()])
def test_the_form_sets_up_a_challenge_of_any_kind(as_ada, ben, kind, mode):
    assert as_ada.client.get("/challenges/new/", {"kind": kind}).status_code == 200
    response = submit(as_ada, "/challenges/new/", kind=kind, mode=mode, hours=24, invite="ben, ")
    challenge = Challenge.objects.get()
    assert response.url == f"/challenges/{challenge.pk}/share/"
    assert (challenge.kind, challenge.mode, list(challenge.invitees.all())) == (kind, mode, [ben])
    assert (challenge.deadline - challenge.created_at).total_seconds() == DAY
    for path in "", "share/", "picture.png":
        assert as_ada.client.get(f"/challenges/{challenge.pk}/{path}").status_code == 200


@pytest.mark.parametrize(
    ("typed", "problem"),
    [({"invite": "<b>nobody"}, "Nobody is called “&lt;b&gt;nobody”"), ({"width": "999"}, "Width")],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(as_ada, typed, problem):
    response = submit(as_ada, "/challenges/new/", mode="fog", hours=1, height=23, **typed)
    assert response.status_code == 400
    assert f"<li>{problem}" in response.text
    assert 'value="23"' in response.text


def test_links_from_a_profile_or_a_group_fill_in_the_form(as_ada, ada):
    group = groups.create(ada, "Year 5")
    page = as_ada.client.get("/challenges/new/", {"invite": "ben", "group": group.pk}).text
    assert 'value="ben"' in page
    assert f'value="{group.pk}" selected' in page


def test_only_the_creator_can_invite_from_the_share_page(as_ada, as_player, ben, make_player):
    make_player("cy")
    path = submit(as_ada, f"/play/{MAZE}/challenge/").url
    assert submit(as_player(ben), path, invite="cy").status_code == 400
    assert "Choose at least one" in submit(as_ada, path, invite="ada").text
    assert submit(as_ada, path, invite="ben").status_code == 302
    assert list(Challenge.objects.get().invitees.all()) == [ben]


@pytest.mark.parametrize(("gap_ms", "words"), [(100, "ahead of"), (300, "behind")])
def test_a_result_gives_the_margin_to_the_time_to_beat(as_ada, as_player, gap_ms, words):
    to_beat, guest = as_ada.play(gap_ms=200), as_player()
    result = race(guest, create(as_ada, code=MAZE), gap_ms)
    gap = duration(abs(result["time_ms"] - to_beat["time_ms"]))
    card = guest.client.get(f"/runs/{result['id']}/result/").text
    assert f"{gap}</span> {words} <bdi>ada</bdi>" in card


def test_the_list_says_whose_turn_it_is(as_ada, as_player, ben, client):
    challenge, as_ben = create_sealed(as_ada, invite=["ben"]), as_player(ben)
    assert "Your turn" in as_ben.client.get("/challenges/").text
    race(as_ben, challenge)
    assert "Played" in as_ben.client.get("/challenges/").text
    assert "to see your challenges" in client.get("/challenges/").text


@pytest.mark.parametrize("path", ["/daily/sudoku/", "/leagues/minesweeper/", None])
def test_a_page_can_ask_for_its_standings_alone(as_ada, client, path):
    path = path or f"/challenges/{create_sealed(as_ada)}/"
    panel = as_ada.client.get(path, {"scope": "friends", "page": "x"}, headers=PANEL).text
    assert panel.strip().startswith('<div id="standings"')
    assert as_ada.client.get(path, {"scope": "enemies"}).status_code == 400
    assert client.get(path, {"scope": "friends"}).status_code == 302


def test_the_replay_page_reveals_nothing_and_asks_only_those_with_something_to_lose(
    as_ada, as_player, ben
):
    path, as_ben = f"/runs/{as_ada.play()['id']}/", as_player(ben)
    page = as_ben.client.get(path).text
    assert "Watch anyway" in page
    assert f"{path}report/" in page
    assert '"moves"' not in page
    assert not Reveal.objects.exists()
    assert "Watch anyway" not in as_ada.client.get(path).text
    as_ben.play()
    assert "Watch anyway" not in as_ben.client.get(path).text


def test_a_ghost_can_be_raced_only_after_a_clean_finish(as_ada, as_player, ben):
    path, as_ben = f"/runs/{as_ada.play()['id']}/race/", as_player(ben)
    assert as_ben.client.get(path).status_code == 403
    as_ben.play()
    assert as_ben.client.get(path).status_code == 200


def test_someone_elses_unranked_run_has_no_page(as_ada, as_player):
    run = as_player().play()["id"]
    assert as_ada.client.get(f"/runs/{run}/").status_code == 404


def panel_of(who, path, phase):
    return who.client.get(path, headers={**PANEL, "Race-Phase": phase})


def phase_of(who, path):
    return re.search(r'"Race-Phase": "([^"]+)"', who.client.get(path).text)[1]


def test_a_page_left_open_is_told_when_its_challenge_has_ended(as_ada, clock):
    as_ada.play()
    path = f"/challenges/{create(as_ada, code=MAZE)}/"
    phase = phase_of(as_ada, path)
    assert "HX-Trigger" not in panel_of(as_ada, path, phase).headers
    clock.shift(7 * DAY)

    panel = panel_of(as_ada, path, phase)

    assert "phase-changed" in panel.headers["HX-Trigger"]
    assert "ada</bdi> wins" in panel.text
    assert 'id="race-heading"' in panel.text
    assert [words in panel.text for words in ("Can you beat", "Close now")] == [False, False]


@pytest.mark.parametrize("played", [False, True])
def test_a_daily_left_open_across_midnight_keeps_to_one_day(as_ada, clock, played):
    clock.move_to(datetime(2031, 3, 4, 23, 0, tzinfo=UTC))
    as_ada.client.force_login(Player.objects.get())
    if played:
        win(as_ada, begin(as_ada, "daily/maze/runs/"))
    assert 'data-local-time="2031-03-05T00:00:00+00:00"' in as_ada.client.get("/daily/").text
    phase = phase_of(as_ada, "/daily/")
    clock.shift(2 * HOUR)

    panel = panel_of(as_ada, "/daily/", phase).text

    assert f"Daily maze, {4 if played else 5} Mar" in panel
    assert ("This day has ended" in panel, "Next puzzle in" in panel) == (played, not played)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(7 * DAY - 2, "7 days"), (DAY + 2 * HOUR, "1 day 2 h"), (DAY - 2, "1 day"), (299, "0:04:59")],
)
def test_a_countdown_is_rounded_to_the_nearest_hour_until_its_last_day(clock, seconds, words):
    assert f">{words}<" in countdown(timezone.now() + timedelta(seconds=seconds))


def test_a_replay_and_its_ghost_lead_back_into_the_challenge(as_ada, as_player, ben):
    run, as_ben = as_ada.play(gap_ms=200)["id"], as_player(ben)
    challenge = create(as_ada, code=MAZE)
    watch = f"/runs/{run}/?challenge={challenge}"
    assert watch in as_ben.client.get(f"/challenges/{challenge}/").text
    assert f'href="/challenges/{challenge}/">Play it first' in as_ben.client.get(watch).text
    assert challenge not in as_ben.client.get(f"/runs/{run}/").text

    race(as_ben, challenge, 300)
    ghost = f"/runs/{run}/race/"
    assert as_ben.client.get(ghost).context["stage"].open_path == f"challenges/{challenge}/runs/"

    as_ada.post(f"challenges/{challenge}/close/")
    page = as_ben.client.get(ghost, {"challenge": challenge})
    assert (page.context["stage"].open_path, "does not count" in page.text) == ("runs/", True)


def test_a_run_that_ends_after_the_close_says_that_it_does_not_count(as_ada, as_player, ben):
    challenge, as_ben = create(as_ada, code=MAZE), as_player(ben)
    run = enter(as_ben, challenge)
    as_ada.post(f"challenges/{challenge}/close/")
    win(as_ben, run)
    assert "does not count in it" in as_ben.client.get(f"/runs/{run}/result/").text


def test_a_league_result_gives_the_leagues_rank_and_best(as_ada, as_player, ben):
    win(as_ben := as_player(ben), begin(as_ben, LEAGUE_GAME), 100)
    best = win(as_ada, begin(as_ada, LEAGUE_GAME), 10_000)
    slower = win(as_ada, begin(as_ada, LEAGUE_GAME), 1_000_000)

    card = as_ada.client.get(f"/runs/{slower['id']}/result/").text

    assert f"League best</dt> <dd>{duration(best['time_ms'])}</dd>" in card
    assert "League rank</dt> <dd>2 of 2" in card
    assert "Personal best" not in card


def test_after_a_league_loss_the_first_button_stays_in_the_league(as_ada):
    run = begin(as_ada, LEAGUE_GAME)
    board = catalogue.from_stored(Challenge.objects.get().puzzle).content.board
    as_ada.finish(run, [[0, "open {},{}".format(*board.grid.place(first(board.mines)))]])
    card = as_ada.client.get(f"/runs/{run}/result/").text
    assert re.findall(r'class="primary"[^>]*>([^<]+)', card) == ["Next league game"]
    assert "like this" not in card


@pytest.mark.parametrize("mode", ["open", "sealed"])
def test_a_game_under_way_is_listed_with_the_way_back_to_its_challenge(as_ada, mode):
    challenge = create(as_ada, mode=mode, kind="sudoku", difficulty="easy")
    run = enter(as_ada, challenge)

    (game,) = as_ada.get("me/games/").json()["results"]

    assert (game["id"], game["challenge"]) == (run, challenge)
    assert game["url"].endswith(f"/challenges/{challenge}/")
    assert game["code"] == (secret_code(challenge) if mode == "open" else None)
