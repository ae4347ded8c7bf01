from dataclasses import dataclass
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.playing import Playing, winning_log
from tests.rooms.conftest import Party
from tests.schooling import make_class

NAMES = ["Ana Li", "Bo Ek", "Cy Oz", "Di Ng", "Ed Wu"]
SMALL = {"kind": "maze", "width": 5, "height": 5}


@dataclass
class School:
    """Ada's class, as she and its pupils use it through the API."""

    teacher: Playing
    group: object
    pupils: list
    as_player: object

    def try_task(self, by=None, **fields):
        due = (timezone.now() + timedelta(days=1)).isoformat()
        body = ({} if "kind" in fields else SMALL) | {"due": due} | fields
        return (by or self.teacher).post(f"groups/{self.group.pk}/tasks/", **body)

    def set_task(self, by=None, **fields):
        self.teacher.clock.shift(1)
        response = self.try_task(by, **fields)
        assert response.status_code == 201, response.content
        return response.json()

    def part(self, task, pupil):
        response = self.as_player(pupil).post(f"tasks/{task['id']}/join/")
        assert response.status_code == 200, response.content
        [part] = response.json()["assignments"]
        return part

    def begin(self, task, pupil):
        part, me = self.part(task, pupil), self.as_player(pupil)
        if not part["challenge"]:
            return me.start(part["code"])
        run = me.post(f"challenges/{part['challenge']}/runs/").json()["id"]
        me.post(f"runs/{run}/start/")
        return run

    def do(self, task, pupil, gap_ms=200):
        log = winning_log(self.part(task, pupil)["code"], gap_ms)
        return self.as_player(pupil).finish(self.begin(task, pupil), log)

    def room(self, by=None, **fields):
        self.teacher.clock.shift(1)
        usual = {"width": 8, "height": 8, "group": self.group.pk, "host_plays": False, "rounds": 1}
        response = (by or self.teacher).post("rooms/", **usual | fields)
        assert response.status_code == 201, response.content
        return Party(
            by or self.teacher, response.json()["id"], response.json()["pin"], self.as_player
        )

    def column(self, field="state", race=0):
        members = self.teacher.get(f"groups/{self.group.pk}/results/").json()["members"]
        return {each["name"]: (cell := each["cells"][race]) and cell[field] for each in members}

    def page(self, player, address=None):
        client = self.as_player(player).client
        response = client.get(address or self.group.get_absolute_url())
        assert response.status_code == 200, address
        return response.getvalue().decode()


@pytest.fixture
def school(ada, as_ada, as_player):
    return School(as_ada, *make_class(ada, *NAMES), as_player)
