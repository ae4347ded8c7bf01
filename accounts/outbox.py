"""Mail waits in the database until a worker has handed it to the mail server.

A slow or broken server therefore costs no request, and a crash loses no reset link.
"""

import logging
from contextlib import suppress
from datetime import timedelta
from email.utils import make_msgid
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

from accounts.models import OutgoingMail
from background import leases, turns
from background.queueing import enqueue

logger = logging.getLogger(__name__)

TRIED_FOR = timedelta(days=1)
_SHORTEST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 5, 1800
#: While the server itself is failing, the other mail waits this long at most.
_SERVER_PAUSE_SECONDS = 60
_TASK = "accounts.tasks.send_mail"


def add(mails: list[OutgoingMail]) -> None:
    """The mail is stored with the current transaction, and sent once that commits."""
    if not mails:
        return
    for mail in mails:
        # A crash just after sending means a second copy, which mail programs know by this.
        mail.headers["Message-ID"] = make_msgid(domain=urlsplit(settings.SITE_URL).hostname)
    OutgoingMail.objects.bulk_create(mails)
    enqueue(_TASK)


def take_turn() -> None:
    _give_up_on_old_mail()
    if settings.HAS_MAIL_SERVER:
        turns.take_turn(OutgoingMail.objects.all(), _try_to_send, _TASK)


def _give_up_on_old_mail() -> None:
    old = OutgoingMail.objects.filter(created_at__lt=timezone.now() - TRIED_FOR)
    # Looking first spares SQLite's write lock, since this runs every few seconds.
    if old.exists():
        logger.error("Gave up on %d e-mails that could not be sent.", old.delete()[0])


def _try_to_send(mail: OutgoingMail) -> None:
    server = get_connection()
    try:
        server.open()
        _send(mail, server)
    except Exception as error:  # noqa: BLE001
        logger.warning("An e-mail was not sent yet (%s). Check EMAIL_URL.", _describe(error))
        # The rest would fail in the same way, and each could hold the worker until its timeout.
        pause = timedelta(seconds=min(_pause_seconds(mail), _SERVER_PAUSE_SECONDS))
        leases.free(OutgoingMail.objects.all()).update(free_at=timezone.now() + pause)
        leases.release(mail, _pause_seconds(mail))
    finally:
        with suppress(OSError):
            server.close()


def _send(mail: OutgoingMail, server: BaseEmailBackend) -> None:
    message = EmailMessage(mail.subject, mail.body, to=[mail.address], headers=mail.headers)
    try:
        server.send_messages([message])
    except (SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
        _note_refusal(mail, error)
    else:
        mail.delete()


def _note_refusal(mail: OutgoingMail, error: Exception) -> None:
    """The fault is with this mail alone. In SMTP, only a reply from 400 to 499 means "later"."""
    if _reply_code(error) in range(400, 500):
        logger.warning("An e-mail was not sent yet (%s).", _describe(error))
        leases.release(mail, _pause_seconds(mail))
    else:
        logger.warning("An e-mail was refused for good (%s).", _describe(error))
        mail.delete()


def _pause_seconds(mail: OutgoingMail) -> float:
    age = (timezone.now() - mail.created_at).total_seconds()
    return min(max(age / 2, _SHORTEST_PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS)


def _reply_code(error: Exception) -> int | None:
    if isinstance(error, SMTPRecipientsRefused):
        return next(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else None


def _describe(error: Exception) -> str:
    """Not the error's own text, which may quote an address."""
    return f"{type(error).__name__} {_reply_code(error) or ''}".strip()
