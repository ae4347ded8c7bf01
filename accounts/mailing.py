"""What the site says by e-mail, and the links that turn it on and off."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.http import Http404
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts import language, outbox, privacy
from accounts.links import full_url
from accounts.models import Notice, OutgoingMail, Player
from i18n.messages import phrase

_SALT = "accounts.mailing"


def send(address: str, subject: str, template: str, context: dict[str, Any]) -> None:
    """Send a mail that someone is waiting for, in the active language, if there is a server."""
    if settings.HAS_MAIL_SERVER:
        mail = _compose(address, subject, template, context)
        mail.is_awaited = True
        outbox.add([mail])


def forward(notices: Iterable[Notice]) -> None:
    """Mail each notice whose recipient has opted in. A pupil's name is never mailed."""
    if settings.HAS_MAIL_SERVER:
        wanted = (each for each in notices if each.recipient.wants_email and each.recipient.email)
        outbox.add(
            [_compose_notice(notice) for notice in wanted if not privacy.is_pupil(notice.sender)]
        )


def ask_to_opt_in(player: Player) -> None:
    """Only a link sent to the address turns e-mail on, so nobody can sign a stranger up."""
    send(player.email, phrase("Confirm that you want e-mail"), "opt_in", _context_for(player))


def _compose_notice(notice: Notice) -> OutgoingMail:
    context = _context_for(notice.recipient) | {"link": full_url(notice.url)}
    with translation.override(language.for_mail_to(notice.recipient)):
        return _compose(notice.recipient.email, str(notice), "notice", context)


def _compose(address: str, subject: str, template: str, context: dict[str, Any]) -> OutgoingMail:
    link = context.get("choice_link")
    return OutgoingMail(
        address=address,
        subject=f"[Mazesite] {' '.join(str(subject).split())}",
        body=render_to_string(f"accounts/mail/{template}.txt", {"subject": subject, **context}),
        headers={"List-Unsubscribe": f"<{link}>"} if link else {},
    )


def _context_for(player: Player) -> dict[str, Any]:
    choice = full_url(reverse("email-choice", args=[player.pk, _proof(player)]))
    return {"player": player, "choice_link": choice}


def _proof(player: Player) -> str:
    proof = salted_hmac(_SALT, f"{player.pk} {player.email}", algorithm="sha256")
    return proof.hexdigest()[:32]


def addressee(player_id: int, proof: str) -> Player:
    """Whose mail held this link. It stops working when their address changes."""
    player = Player.objects.filter(pk=player_id).first()
    if player is None or not constant_time_compare(proof, _proof(player)):
        raise Http404("This link is for an address that the account no longer has.")
    return player
