"""E-mail, sent in the background so that a slow or broken mail server costs no request."""

import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.http import Http404
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.links import full_url
from accounts.models import Notice, Player

logger = logging.getLogger(__name__)

_sender = ThreadPoolExecutor(max_workers=2, thread_name_prefix="mail")
_SALT = "accounts.mailing"


def send(address: str, subject: str, template: str, context: dict[str, Any]) -> None:
    """Send once the current transaction commits, if the site has a mail server."""
    if not settings.HAS_MAIL_SERVER:
        return
    body = render_to_string(f"accounts/mail/{template}.txt", {"subject": subject, **context})
    message = EmailMessage(f"[Mazesite] {' '.join(subject.split())}", body, to=[address])
    if link := context.get("choice_link"):
        message.extra_headers["List-Unsubscribe"] = f"<{link}>"
    transaction.on_commit(lambda: _sender.submit(_deliver, message), robust=True)


def _deliver(message: EmailMessage) -> None:
    try:
        message.send()
    except Exception as error:  # noqa: BLE001
        # The error's own text may quote an address.
        logger.warning("An e-mail was not sent (%s). Check EMAIL_URL.", type(error).__name__)


def forward(notices: Iterable[Notice]) -> None:
    """Mail each notice whose recipient has opted in."""
    for notice in notices:
        if notice.recipient.wants_email and notice.recipient.email:
            _write(notice.recipient, str(notice), "notice", link=full_url(notice.url))


def ask_to_opt_in(player: Player) -> None:
    """Only a link sent to the address turns e-mail on, so nobody can sign a stranger up."""
    _write(player, "Confirm that you want e-mail", "opt_in")


def _write(player: Player, subject: str, template: str, **context: str) -> None:
    choice = full_url(reverse("email-choice", args=[player.pk, _proof(player)]))
    send(player.email, subject, template, {"player": player, "choice_link": choice, **context})


def _proof(player: Player) -> str:
    proof = salted_hmac(_SALT, f"{player.pk} {player.email}", algorithm="sha256")
    return proof.hexdigest()[:32]


def addressee(player_id: int, proof: str) -> Player:
    """Whose mail held this link. It stops working when their address changes."""
    player = Player.objects.filter(pk=player_id).first()
    if player is None or not constant_time_compare(proof, _proof(player)):
        raise Http404("This link is for an address that the account no longer has.")
    return player
