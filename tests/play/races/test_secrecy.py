"""A seal holds on every route that the site has, including any that are added later."""

import itertools
import json
import re

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from leaderboard.models import Challenge
from play.players import export
from puzzles import catalogue
from tests.challenging import create, create_sealed, enter, race

PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
#: The routes that can name a challenge, one of its runs or one of its players.
ABOUT_A_RACE = re.compile(r":challenge_id>|:run_id>|/players/<")


def all_routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern.url_patterns, route)
        elif "^" not in route and not route.startswith(("/admin/", "/accounts/", "/api/schema/")):
            yield route


def paths(route, values):
    choices = [values.get(converter, ["1"]) for converter, _ in PARAMETER.findall(route)]
    for chosen in itertools.product(*choices):
        yield re.sub(PARAMETER, "{}", route).format(*chosen)


def answers(client, path, body):
    yield client.get(path, body)
    with transaction.atomic():  # Or a Cancel would leave the later routes nothing to tell.
        posted = client.post(path, body, format="json" if path.startswith("/api/") else "multipart")
        transaction.set_rollback(True)
    yield posted


def text_of(response):
    body = b"".join(response) if response.streaming else response.content
    return f"{response.headers} {body.decode(errors='replace')}"


@pytest.fixture(params=["sealed", "fog"])
def sealed(request, as_player, ada, ben, make_player):
    """Ada made it and has not played, Ben has finished, and Cy is in the middle."""
    as_ada, as_ben, as_cy = (as_player(each) for each in (ada, ben, make_player("cy")))
    challenge = create_sealed(as_ada, mode=request.param, invite=["ben", "cy"])
    ids = [challenge, race(as_ben, challenge)["id"], enter(as_cy, challenge)]
    puzzle = catalogue.from_stored(Challenge.objects.get(pk=challenge).puzzle)
    return puzzle, ids, as_ada, as_ben, as_cy


def test_no_page_route_or_error_gives_away_the_code_walls_statistics_or_moves(sealed, as_player):
    puzzle, ids, as_ada, as_ben, as_cy = sealed
    walls = json.dumps(list(puzzle.content.rows)).replace(" ", "")
    secrets = [puzzle.code.rpartition("-")[2], puzzle.fingerprint, walls, '[100,"']
    values = {"id": ids, "slug": ["maze"], "str": ["ben"]}
    routes = [route for route in all_routes() if "<code:" not in route]
    assert len(routes) > 50
    addresses = [(route, path) for route in routes for path in paths(route, values)]
    unreached = set(filter(ABOUT_A_RACE.search, routes))
    assert len(unreached) > 25
    for who in as_player(), as_ada, as_ben, as_cy:
        for route, path in addresses:
            if path == f"/api/v1/challenges/{ids[0]}/runs/" or path.endswith("/moves/"):
                unreached.discard(route)
                continue  # These are how an attempt is played.
            about_it = any(name in path for name in [*ids, "ben"])
            if not about_it and who is not as_ben:
                continue  # Ben is an invitee with a result, so his lists have the most to tell.
            for response in answers(who.client, path, {}) if about_it else [who.client.get(path)]:
                text = text_of(response).replace(" ", "")
                assert response.status_code < 500, path
                if response.status_code not in (404, 405):
                    unreached.discard(route)
                assert not [secret for secret in secrets if secret in text], path
                if about_it:
                    assert not re.search("shortest_?path|dead_?ends", text, re.IGNORECASE), path
    assert unreached == {"/api/v1/runs/<id:run_id>/"}, "only DELETE may go untried"
    assert Challenge.objects.get(pk=ids[0]).status == "running"


def test_even_someone_who_had_the_code_would_get_nothing(sealed):
    puzzle, _, as_ada, _, _ = sealed
    values = {"code": [puzzle.code], "slug": ["svg", "json"], "str": ["svg", "json"]}
    by_path = [path for route in all_routes() if "<code:" in route for path in paths(route, values)]
    assert len(by_path) > 10
    for path in by_path:
        if not path.endswith("/another/"):
            statuses = {response.status_code for response in answers(as_ada.client, path, {})}
            assert statuses <= {400, 405, 409}, path
    for path in "runs/", "challenges/":
        assert as_ada.post(path, code=puzzle.code).status_code == 409
    assert as_ada.post("print-orders/", codes=[puzzle.code]).status_code in (400, 409)


def test_a_players_own_data_keeps_the_seal(sealed, ada, ben):
    for player in ada, ben:
        with export.download(player).file_to_stream as file:
            text = file.read().decode()
        assert sealed[1][0] in text
        assert sealed[0].code not in text


def test_a_sealed_links_picture_is_the_same_whatever_the_puzzle(as_player, ada):
    as_ada = as_player(ada)

    def picture(challenge):
        return as_ada.client.get(f"/challenges/{challenge}/picture.png").content

    assert picture(create_sealed(as_ada)) == picture(create_sealed(as_ada, width=20))
    assert picture(create(as_ada, code="b6x6-one")) != picture(create(as_ada, code="b6x6-two"))
