"""Deleting an account: it is closed at once, and its rows then go in short batches."""

from typing import Any

from django.contrib.auth import logout
from django.db import models, transaction
from django.db.models import ForeignObjectRel
from django.http import HttpRequest

from accounts import visitors
from accounts.models import AccountDeletion, Player
from accounts.signin import passwords
from background import batches, leases, turns
from leaderboard import moderation

TASK = "mazesite.tasks.resume_deletions"


def delete_own_account(request: HttpRequest, password: str) -> None:
    player = visitors.signed_in(request)
    passwords.confirm(request, player, password)
    delete_account(player)
    logout(request)


def delete_account(player: Player) -> None:
    """If this is cut short, the account stays closed and a worker removes the rest."""
    with transaction.atomic():
        # With no password, not even lifting a suspension lets anyone back in.
        player.set_unusable_password()
        if not Player.objects.filter(pk=player.pk).update(
            is_active=False, password=player.password
        ):
            return
        AccountDeletion.objects.get_or_create(player=player)
        deletion = leases.claim(AccountDeletion.objects.filter(player=player))
    if deletion:
        with leases.kept(deletion):
            _carry_out(deletion)


def resume() -> None:
    turns.take_turn(AccountDeletion.objects.all(), _carry_out, TASK)


def _carry_out(deletion: AccountDeletion) -> None:
    player = deletion.player
    # First, so that boards keep count and challenges stop waiting for the player.
    moderation.suspend(player)
    _clear_references(Player, "pk", player.pk)
    with transaction.atomic():
        # The lock keeps a finish that was under way from adding rows while the last are gathered.
        visitors.lock(player)
        player.delete()


def _clear_references(model: type[models.Model], path: str, player_id: int) -> None:
    """Do what deleting the player's rows of `model` would do to the rows that refer to them.

    `path` leads from `model` to the player. Each table's `on_delete` says whether its rows go too,
    or stay for other people.
    """
    for relation in model._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel) or relation.many_to_many:
            continue
        field, lookup = relation.field, f"{relation.field.name}__{path}"
        rows: models.QuerySet[Any] = field.model._base_manager.filter(**{lookup: player_id})
        if relation.on_delete is models.SET_NULL:
            batches.update(rows, **{field.name: None})
        elif relation.on_delete is models.CASCADE and field.model is not AccountDeletion:
            _clear_references(field.model, lookup, player_id)
            batches.delete(rows)
