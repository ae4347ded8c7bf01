import io
import re

import pytest
from PIL import Image

from accounts import groups
from leaderboard.models import Challenge
from puzzles import registry
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration
from tests.challenging import DAY, create, create_sealed, race
from tests.playing import MAZE

PANEL = {"HX-Request": "true", "HX-Target": "standings"}


def submit(who, path, **fields):
    return who.client.post(path, fields, format="multipart")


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
