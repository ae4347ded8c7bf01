"""Challenges that were stored before they had endings."""

import pytest
from django.core.management import call_command

from accounts.models import Notice
from leaderboard.challenges import ending
from leaderboard.models import Challenge
from tests.challenging import create, create_sealed, enter, inbox_of, look, names, race, win
from tests.playing import MAZE


@pytest.mark.django_db(transaction=True)
def test_old_challenges_keep_their_results_and_end_as_new_ones_do(
    as_ada, as_ben, as_cy, as_player, ada
):
    over, waiting = (create_sealed(as_ada, invite=["ben"]) for _ in range(2))
    race(as_ben, over)
    for challenge in over, waiting:
        race(as_ada, challenge, 200)
    closing = create_sealed(as_ada)
    under_way = enter(as_cy, closing)
    as_ada.post(f"challenges/{closing}/close/")
    guest = as_player()
    guest.play()
    sent = create(guest, code=MAZE)
    Notice.objects.all().delete()

    try:  # Going back drops every column that an old challenge lacks.
        call_command("migrate", "leaderboard", "0004", verbosity=0)
    finally:
        call_command("migrate", verbosity=0)
    ending.sweep()

    assert not Notice.objects.exists()
    assert [each.pk for each in Challenge.objects.exclude(ended_at=None)] == [over]
    assert look(as_ada, over)["winner"]["player"] == "ben"
    assert names(look(as_ada, sent)) == ["Guest"]
    win(as_cy, under_way)
    race(as_ben, waiting, 300)
    assert [text.partition(" won")[0] for text in inbox_of(ada)] == ["cy", "You"]
