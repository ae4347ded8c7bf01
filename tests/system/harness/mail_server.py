import asyncio
import email
import email.policy
from typing import Any, Self

from aiosmtpd.controller import Controller

from tests.system.harness.waiting import free_port


class MailServer:
    """A real SMTP server in this process. Keyword arguments are aiosmtpd's.

    `replies` maps a command (MAIL, RCPT, DATA or QUIT) to its reply, or to `HANG` for none.
    """

    HANG = "hang"

    def __init__(self, **options: Any) -> None:
        self.port = free_port()
        self.replies: dict[str, str] = {}
        self.messages: list[email.message.EmailMessage] = []
        self.tries = 0
        self._controller = Controller(
            self, "127.0.0.1", self.port, ready_timeout=60, server_hostname="mail.test", **options
        )

    def __enter__(self) -> Self:
        self._controller.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._controller.stop()

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        self.tries += 1
        envelope.mail_from = address
        return await self._reply("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return await self._reply("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        reply = await self._reply("DATA", "250 OK")
        if reply.startswith("250"):
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            self.messages.append(message)
        return reply

    async def handle_QUIT(self, server, session, envelope):  # noqa: N802
        return await self._reply("QUIT", "221 Bye")

    async def _reply(self, command: str, usual: str) -> str:
        if self.replies.get(command) == self.HANG:
            await asyncio.Future()  # Cancelled when the client hangs up.
        return self.replies.get(command, usual)
