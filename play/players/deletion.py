from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpRequest

from accounts.signin import passwords
from accounts.visitors import signed_in
from leaderboard import boards


def delete_own_account(request: HttpRequest, password: str) -> None:
    """Each table's `on_delete` says whether its rows go too, or stay for other people."""
    player = signed_in(request)
    passwords.confirm(request, player, password)
    with transaction.atomic():
        # First, since its lock keeps a finish from adding rows while they are gathered.
        boards.withdraw(player)
        player.delete()
    logout(request)
