"""No route or stream tells an outsider of a pupil, including any route that is added later.

The route table has every route and method. Each row is sent as it stands, and again with its
address turned to each thing of the class's that would fit there. A friend of the teacher, who raced
the pupils by a link, tries them all. Other outsiders try those that name pupils to the class.
"""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import Permission
from django.urls import resolve, reverse

from accounts import friends, groups
from accounts.models import Player
from leaderboard import featured
from leaderboard.challenges import ending
from leaderboard.models import Run
from ratings import settling
from tests.challenging import DAY, begin, create, create_sealed, enter, race, win
from tests.rooms.conftest import Party
from tests.routes.table import Row, admin_pages, read_rows
from tests.routes.world import MAZE, PUPILS, build_world
from tests.schooling import make_class

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
#: They are slow to make, and are the same whoever has played.
FIXED = ("/api/schema/", "/api/docs/", "/api/v1/maze/", "/language/", "/mazes/", "/minesweeper/")
#: Where the class must find a pupil, which shows that the walk could find one.
NAMING = {
    "play/<code:code>/board/", "api/v1/leaderboards/<code:code>/", "players/<str:name>/",
    "api/v1/players/<str:name>/", "runs/<id:run_id>/", "challenges/", "api/v1/challenges/",
    "challenges/<id:challenge_id>/", "api/v1/challenges/<id:challenge_id>/", "daily/",
    "api/v1/daily/<slug:kind_name>/", "leagues/<slug:kind_name>/<slug:name>/", "weekly/",
    "api/v1/weekly/", "api/v1/weekly/winners/", "ratings/", "api/v1/ratings/<slug:kind_name>/",
    "inbox/", "api/v1/inbox/", "api/v1/events/", "api/v1/me/export/", "groups/<int:group_id>/",
    "api/v1/groups/<int:group_id>/members/", "rooms/<id:room_id>/", "api/v1/rooms/<id:room_id>/",
    "api/v1/rooms/<id:room_id>/events/", "rooms/<id:room_id>/results/", "rooms/<id:room_id>/csv/",
}  # fmt: skip


@dataclass
class School:
    world: object
    #: What could stand in an address, by the name of the parameter.
    addresses: list[dict[str, str]]
    secrets: list[str]
    outsiders: dict[str, Player | None]

    def rows(self, query=""):
        """The rows that read, and those whose address can name something of the class's."""
        seen = set()
        for row in read_rows(self.world.names):
            for each in self._turned(row):
                if each.method == "GET" and query:
                    each = replace(each, address=f"{each.address.partition('?')[0]}?{query}")
                if str(each) not in seen and not each.address.startswith(FIXED):
                    seen.add(str(each))
                    yield each

    def _turned(self, row):
        if row.method == "GET":
            yield row
        parts = urlsplit(row.address)
        given = resolve(parts.path).kwargs
        for values in self.addresses:
            if values.keys() <= set(PARAMETER.findall(row.route)) and _fits(values, row.route):
                fields = given | values
                path = re.sub(PARAMETER, r"{\1}", row.route).format(**fields)
                yield replace(row, address=f"/{path}?{parts.query}".rstrip("?"))

    def told(self, row, response):
        """The secrets in an answer, less any that the request itself held."""
        text = f"{response.headers} {response.body.decode(errors='replace')}"
        return [each for each in self.secrets if each in text and each not in str(row)]


def _fits(values, route):
    """A league's `name` is not a player's."""
    return ("kind_name" in values) == ("leagues" in route) or "name" not in values


@pytest.fixture
def school(db, clock, as_player, make_player):
    """Last week and today, the pupils have beaten everybody at everything."""
    clock.move_to(datetime(2020, 3, 15, 12, tzinfo=UTC))
    world = build_world()
    ada, ben = world.players["owner"], world.players["stranger"]
    class_ = world.players["pupil"].pupil_of
    pupils = list(class_.pupils.filter(real_name__in=PUPILS).order_by("pk"))
    leaver, warden = make_player("leaver"), make_player("warden", is_staff=True)
    warden.user_permissions.set(Permission.objects.all())
    groups.join(leaver, class_)
    friends.accept_invitation(ben, ada)
    as_ada, as_ben, as_leaver, mira, noor = map(as_player, [ada, ben, leaver, *pupils])

    def everyone(play):
        for place, who in enumerate([mira, noor, as_leaver, as_ben]):
            play(who, 100 + 50 * place)

    def daily(who, gap_ms):
        win(who, begin(who, "daily/maze/runs/"), gap_ms)

    everyone(daily)
    clock.shift(DAY)
    everyone(daily)
    everyone(lambda who, gap_ms: who.play(featured.today()[0].code, gap_ms))
    everyone(lambda who, gap_ms: who.play(MAZE, gap_ms))
    open_, sealed = (
        create(as_ada, code=MAZE, group=class_.pk),
        create_sealed(as_ada, group=class_.pk),
    )
    over = create_sealed(as_ada, group=class_.pk)
    for challenge in (open_, over):
        everyone(lambda who, gap_ms, challenge=challenge: race(who, challenge, gap_ms))
    assert as_ada.post(f"challenges/{over}/close/").json()["status"] == "over"
    race(mira, sealed)
    enter(noor, sealed)
    solo = win(mira, begin(mira, "leagues/maze/easy/runs/"))["id"]
    room = _race_in_a_room(as_ada, as_player, class_, [*pupils, leaver])
    for member in leaver, pupils[1]:
        groups.remove_member(ada, class_.pk, member)
    ending.sweep()
    assert settling.settle(60)

    runs = Run.objects.filter(player__in=pupils)
    challenges = [open_, sealed, over, *runs.filter(pk=solo).values_list("entries__challenge")[0]]
    _, [visitor] = make_class(ben, "Another Child")
    return School(
        world,
        addresses=[
            *({"challenge_id": each} for each in challenges),
            {"run_id": solo},
            {"room_id": room},
            {"group_id": class_.pk},
            {"name": pupils[0].username},
            {"kind_name": "maze", "name": "easy"},
        ],
        secrets=[
            *(name.split()[-1] for name in PUPILS),
            *(each.username for each in pupils),
            *runs.values_list("pk", flat=True),
        ],
        outsiders={
            "guest": None,
            "friend": ben,
            "leaver": leaver,
            "pupil": visitor,
            "staff": warden,
        },
    )


def _race_in_a_room(host, as_player, class_, racers):
    room = host.post("rooms/", kind="maze", width=8, height=8, group=class_.pk).json()
    party = Party(host, room["id"], room["pin"], as_player)
    joined = [party.join(each) for each in racers]
    party.race()
    for each in joined:
        party.finish(each)
    party.post("end")
    return party.id


def test_only_the_class_is_told_of_its_pupils(school, client_for):
    everything = list(school.rows())
    assert len(everything) > 200
    likeliest = [row for row in everything if row.route in NAMING]
    pupil, run = school.world.players["pupil"].pk, school.world.names["classmate_run"]
    in_admin = [
        *admin_pages(),
        reverse("admin:accounts_player_change", args=[pupil]),
        reverse("admin:accounts_player_delete", args=[school.world.players["owner"].pk]),
        reverse("admin:leaderboard_run_change", args=[run]),
    ]
    walks = {
        "friend": everything + [row for row in school.rows("scope=friends") if row.route in NAMING],
        "guest": likeliest,
        "leaver": likeliest,
        "pupil": likeliest,
        "staff": [Row("GET", page, {}, "") for page in in_admin],
    }
    faults = []
    for role, rows in walks.items():
        client = client_for(school.outsiders[role])
        for row in rows:
            response = row.send(client)
            if (told := school.told(row, response)) or response.status_code >= 500:
                faults.append(f"{role}: {row} answered {response.status_code} with {told}")

    client, naming = client_for(school.world.players["owner"]), set()
    for row in school.rows(f"scope={school.world.names['class_scope']}"):
        if row.method == "GET" and row.route in NAMING - naming:
            response = row.send(client)
            if PUPILS[0].encode() in response.body:
                naming.add(row.route)
            caching = f"{response.get('Vary')} {response.get('Cache-Control')}"
            if "public" in caching or not re.search("Cookie|private|no-store", caching):
                faults.append(f"a shared cache could keep {row}")
    assert not faults, "\n".join(faults)
    assert NAMING - naming == set()
