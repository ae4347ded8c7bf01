"""Deleting an account: it is closed at once, and its rows then go in short batches."""

import math
import time
from collections.abc import Iterator

from django.contrib.auth import logout
from django.db import models, transaction
from django.db.models import ForeignObjectRel
from django.http import HttpRequest

from accounts import pupils, visitors
from accounts.models import AccountDeletion, Player
from accounts.models.deletions import DELETION_TASK
from accounts.signin import passwords
from background import batches, leases, turns
from background.queueing import enqueue
from leaderboard import moderation

#: Enough for all but the largest accounts, and well within what a proxy waits for an answer.
REQUEST_SECONDS = 15


def delete_own_account(request: HttpRequest, password: str, *, delete_pupils: bool = False) -> None:
    player = visitors.signed_in(request)
    pupils.refuse(player)
    passwords.confirm(request, player, password)
    if not delete_pupils:
        pupils.warn_of_deleting(pupils.owned_by(player))
    delete_account(player)
    logout(request)


def delete_account(player: Player) -> None:
    """If this takes long or is cut short, the account stays closed and a worker does the rest."""
    with transaction.atomic():
        # With no password, not even lifting a suspension lets anyone back in.
        player.set_unusable_password()
        if not Player.objects.filter(pk=player.pk).update(
            is_active=False, password=player.password
        ):
            return
        pupils.close(pupils.owned_by(player))
        AccountDeletion.objects.get_or_create(player=player)
        deletion = leases.claim(AccountDeletion.objects.filter(player=player))
    if deletion:
        with leases.kept(deletion):
            _carry_out(deletion, REQUEST_SECONDS)


def resume() -> None:
    turns.take_turn(AccountDeletion.objects.all(), _carry_out, DELETION_TASK)


def _carry_out(deletion: AccountDeletion, seconds: float = math.inf) -> None:
    """After that many seconds, the tables that are left go to a worker."""
    player, deadline = deletion.player, time.monotonic() + seconds
    # First, so that boards keep count and challenges stop waiting for the player.
    moderation.suspend(player)
    for relation, lookup in _references_to(Player, "pk"):
        if time.monotonic() > deadline:
            leases.release(deletion)
            enqueue(DELETION_TASK)
            return
        table = relation.field.model._base_manager.all()
        rows = table.filter(**{lookup: player.pk})
        if relation.on_delete is models.SET_NULL:
            batches.update(rows, **{relation.field.name: None})
        else:
            batches.delete(table, list(rows.values_list("pk", flat=True)))
    with transaction.atomic():
        # The lock keeps a finish that was under way from adding rows while the last are gathered.
        visitors.lock(player)
        player.delete()


def _references_to(model: type[models.Model], path: str) -> Iterator[tuple[ForeignObjectRel, str]]:
    """Every link that deleting a player would follow, farthest first, with its path to the player.

    Each link's `on_delete` says whether its rows go too, or stay for other people.
    """
    for relation in model._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel) or relation.field.model is AccountDeletion:
            continue
        lookup = f"{relation.field.name}__{path}"
        if relation.on_delete is models.CASCADE:
            yield from _references_to(relation.field.model, lookup)
        if relation.on_delete in (models.CASCADE, models.SET_NULL):
            yield relation, lookup
