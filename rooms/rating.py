"""Handing a settled round's finishing order to the weekly table and the ratings."""

from itertools import groupby

from django.db import transaction
from django.db.models import F, QuerySet

from ratings import recording
from rooms.models import Member, Round


@transaction.atomic
def record(rounds: QuerySet[Round]) -> None:
    """Those that are settled. Call it again whenever a racer's result, owner or place changes."""
    # Times on different puzzles say nothing of who is the stronger.
    settled = rounds.filter(is_settled=True, room__level_options__isnull=True)
    settled = settled.select_related("puzzle").defer("puzzle__content")
    for round_ in settled.select_for_update(of=["self"], no_key=True).order_by("pk"):
        racers = (
            # A clean finish stays, or a host could undo a defeat by removing the winner.
            round_.racers.exclude(member__presence=Member.Presence.REMOVED, time_ms=None)
            .exclude(run=None)
            # Everyone in the room is entered, also one whose page has long been closed.
            .exclude(is_done=False, is_present=False, run__moves_received=0)
            .order_by(F("time_ms").asc(nulls_last=True), "-progress")
        )
        places = groupby(racers, lambda racer: (racer.time_ms, racer.progress))
        order = [[str(racer.run_id) for racer in equals] for _, equals in places]
        recording.record_race(f"round:{round_.pk}", round_.puzzle, round_.ends_at, order)
