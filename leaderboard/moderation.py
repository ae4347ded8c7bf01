"""Reports, rulings and suspensions. Nothing here ever happens automatically."""

from django.db import transaction

from accounts import privacy, visitors
from accounts.models import Player
from i18n.messages import phrase
from leaderboard import boards
from leaderboard.models import Report, Run
from leaderboard.runs.judging import judge
from puzzles import catalogue
from puzzles.engine.errors import NotFoundError, RefusalError


def reportable_run(reporter: Player, run_id: str) -> Run:
    ranked = Run.objects.filter(status=Run.Status.RANKED).select_related("player", "puzzle")
    run = ranked.filter(privacy.seen_by(reporter, "player__"), pk=run_id).first()
    if run is None:
        raise NotFoundError(phrase("There is no such run on a board."))
    if run.player == reporter:
        raise RefusalError(phrase("You cannot report your own run."))
    return run


def report(reporter: Player, run: Run, note: str) -> None:
    Report.objects.update_or_create(run=run, reporter=reporter, defaults={"note": note})


@transaction.atomic
def rule(run: Run, ruling: Run.Ruling) -> None:
    """Restore or remove a finished run, and settle its reports."""
    owner = visitors.owner_of(run)
    visitors.lock(owner)
    run.refresh_from_db()
    was_clean, run.ruling = run.is_clean, ruling
    run.reports.all().delete()
    judge(run, catalogue.from_stored(run.puzzle), also_save=["ruling"])
    if run.is_clean != was_clean:
        # Whether a later reveal counts against the runs that followed depends on this one.
        later = Run.objects.filter(
            visitors.owned_by(owner),
            puzzle__fingerprint=run.puzzle.fingerprint,
            finished_at__gt=run.finished_at,
        )
        for other in later.select_related("puzzle").order_by("finished_at"):
            judge(other, catalogue.from_stored(other.puzzle))


def suspend(player: Player) -> None:
    """If this is cut short, doing it again finishes the job. So it is with lifting it."""
    player.is_active = False
    player.save(update_fields=["is_active"])
    boards.withdraw(player)


def lift_suspension(player: Player) -> None:
    player.is_active = True
    player.save(update_fields=["is_active"])
    boards.reinstate(player)
