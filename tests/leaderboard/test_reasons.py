import pickle

import pytest
from django.db import connection
from django.utils import translation

from leaderboard import reasons
from leaderboard.models import Run
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration


def stored_reason():
    with connection.cursor() as cursor:
        cursor.execute("SELECT reason FROM leaderboard_run")
        return cursor.fetchone()[0]


def read_in(language, me):
    answer = me.client.get("/api/v1/runs/", HTTP_ACCEPT_LANGUAGE=language)
    return answer.json()["results"][0]["reason"]


def test_a_reason_is_stored_as_a_key_and_worded_for_each_reader(as_ada):
    as_ada.play()
    assert stored_reason() == '{"key":"ranked"}'
    assert read_in("ru", as_ada) == "Ходы проверены, игра в зачёте."
    assert read_in("", as_ada) == Run.objects.get().reason == "Replay-checked and ranked."
    export = as_ada.client.get("/api/v1/me/export/", HTTP_ACCEPT_LANGUAGE="ru").getvalue()
    assert "Ходы проверены" in export.decode()


def test_saving_a_run_in_another_language_keeps_its_key(as_ada):
    as_ada.play()
    with translation.override("ru"):
        pickle.loads(pickle.dumps(Run.objects.get())).save()
    assert stored_reason() == '{"key":"ranked"}'


@pytest.mark.parametrize(
    ("english", "bokmaal"),
    [
        ("The game was lost.", "Spillet ble tapt."),
        (
            "The game was lost. The finish reached the server late, so its clock counts: "
            "1:02:07.25, less one second. Your moves took 0:30.00.",
            "Spillet ble tapt. Målgangen nådde serveren sent, så det er klokken der som gjelder: "
            "1:02:07,25, minus ett sekund. Trekkene dine tok 0:30,00.",
        ),
        ("Nobody wrote this, 100% sure.", "Nobody wrote this, 100% sure."),
    ],
)
def test_a_reason_that_was_stored_in_english_shows_whole(as_ada, english, bokmaal):
    as_ada.play()
    Run.objects.update(reason=english)
    assert (read_in("en", as_ada), read_in("nb", as_ada)) == (english, bokmaal)
    assert stored_reason() == english


@pytest.mark.parametrize("milliseconds", [0, 9, 7_250, 59_999, 600_000, 3_727_250])
def test_a_clock_note_writes_times_as_the_pages_do(milliseconds):
    note = reasons.clock_note("late", 0, milliseconds)
    with translation.override("tr"):
        assert f"Hamlelerin {duration(milliseconds)} sürdü." in str(note)


def test_every_reveal_and_doubt_has_its_own_sentence():
    keys = [f"reveal.{way}" for way in Reveal.Way] + [f"held.{doubt}" for doubt in Run.Doubt]
    assert len({reasons.reason(key) for key in keys}) == len(keys)
