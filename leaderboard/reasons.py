"""Why a run has its status. It is stored as a key and values, and worded for each reader."""

import json
import re
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django.db import models

from i18n.messages import Message, Wording, dump_message, load_message, phrase, sentences

_VERDICTS = {
    "ranked": phrase("Replay-checked and ranked."),
    "lost": phrase("The game was lost."),
    "removed": phrase("A moderator took this run off the board."),
    "guest": phrase("Guests are not ranked. Sign in or sign up to claim this run."),
    "outlasted_seal": phrase("The challenge closed before this run ended."),
    "later_attempt": phrase(
        "Only your first attempt at this puzzle can rank, and this was a later one."
    ),
    "held.ahead": phrase(
        "The moves claim more time than had passed, so the run is held. A moderator can restore it."
    ),
    "held.fast": phrase(
        "The moves came faster than a person can play, so the run is held. "
        "A moderator can restore it."
    ),
    "shown": phrase(
        "This run is not ranked because you were shown the solution, or part of it, while playing."
    ),
    "reveal.supplied": phrase("This run is not ranked because you supplied its content."),
    "reveal.solution": phrase(
        "This run is not ranked because you looked at the solution "
        "before you had finished this puzzle unaided."
    ),
    "reveal.hint": phrase(
        "This run is not ranked because you took a hint "
        "before you had finished this puzzle unaided."
    ),
    "reveal.key": phrase(
        "This run is not ranked because you printed the answer key "
        "before you had finished this puzzle unaided."
    ),
    "reveal.sheet": phrase(
        "This run is not ranked because you printed a sheet that gives the answer away "
        "before you had finished this puzzle unaided."
    ),
    "reveal.export": phrase(
        "This run is not ranked because you exported the solution "
        "before you had finished this puzzle unaided."
    ),
    "reveal.replay": phrase(
        "This run is not ranked because you watched someone else’s run "
        "before you had finished this puzzle unaided."
    ),
    "reveal.solver": phrase(
        "This run is not ranked because you had a solver work it out "
        "before you had finished this puzzle unaided."
    ),
    "reveal.loss": phrase(
        "This run is not ranked because you lost a game on this board "
        "before you had finished this puzzle unaided."
    ),
}
#: A clock note as version 1.0 stored it, in English after the verdict.
_STORED_NOTE = re.compile(
    r"(?P<verdict>.+) (?P<cause>Thinking is on|No start reached|The finish reached)[^:]+: "
    r"(?P<server>[\d:]+\.\d\d), less one second\. Your moves took (?P<moves>[\d:]+\.\d\d)\."
)
_STORED_CAUSES = {"Thinking": "attempt", "No": "no_start", "The": "late_finish"}


class Reason(Message):
    """A verdict's sentences, with the text that stands for them in the database."""

    stored: str


def reason(key: str, **values: object) -> Reason:
    """`clock`, `server_ms` and `log_ms` add a note on the time."""
    return _read(json.dumps({"key": key, **values}, separators=(",", ":")))


def kinds_own(message: str) -> Reason:
    """What a kind says of a puzzle that never ranks."""
    return reason("kind", message=dump_message(message))


def with_clock_note(verdict: Reason, cause: str, server_ms: int, log_ms: int) -> Reason:
    return reason(**json.loads(verdict.stored), clock=cause, server_ms=server_ms, log_ms=log_ms)


def clock_note(cause: str, server_ms: int, log_ms: int) -> Message:
    server, moves = _stopwatch(server_ms), _stopwatch(log_ms)
    match cause:
        case "attempt":
            counted = phrase(
                "Thinking is on the clock here, so the server counted from when the puzzle "
                "appeared: %(time)s, less one second.",
                time=server,
            )
        case "no_start":
            counted = phrase(
                "No start reached the server, so it counted from when the puzzle appeared: "
                "%(time)s, less one second.",
                time=server,
            )
        case "late_finish":
            counted = phrase(
                "The finish reached the server late, so its clock counts: "
                "%(time)s, less one second.",
                time=server,
            )
        case _:
            counted = phrase(
                "Your device slept or the finish reached the server late, so its clock counts: "
                "%(time)s, less one second.",
                time=server,
            )
    return sentences([counted, phrase("Your moves took %(time)s.", time=moves)])


def _stopwatch(milliseconds: int) -> Message:
    """As the `duration` filter, but it takes its decimal sign only when it is read."""
    minutes, hundredths = divmod(milliseconds // 10, 6000)
    hours, minutes = divmod(minutes, 60)
    tens, rest = divmod(hundredths, 1000)
    lead = f"{hours}:{minutes:02}" if hours else minutes
    values = {"_0": f"{lead}:{tens}", "_1": Decimal(rest).scaleb(-2)}
    return Message(Wording("%(_0)s%(_1)s", values=values))


@lru_cache(maxsize=256)  # A `Reason` belongs to no language, and most runs share a few.
def _read(stored: str) -> Reason:
    message = _from_key(**json.loads(stored)) if stored.startswith("{") else _from_english(stored)
    found = Reason(message.wording)
    found.stored = stored
    return found


def _from_key(key: str, message: Any = None, clock: str = "", **times: int) -> Message:
    verdict = load_message(message) if key == "kind" else _VERDICTS[key]
    return sentences([verdict, clock_note(clock, **times) if clock else ""])


def _from_english(text: str) -> Message:
    """What version 1.0 stored is translated where the catalogues know it, and else shown as is."""
    if noted := _STORED_NOTE.fullmatch(text):
        cause = _STORED_CAUSES[noted["cause"].split()[0]]
        note = clock_note(cause, _milliseconds(noted["server"]), _milliseconds(noted["moves"]))
        whole = sentences([Message(Wording(noted["verdict"])), note])
        if whole == text:
            return whole
    return Message(Wording(text))


def _milliseconds(stopwatch: str) -> int:
    parts = reversed(stopwatch.split(":"))
    return int(sum(Decimal(part or 0) * 60**place for place, part in enumerate(parts)) * 1000)


if TYPE_CHECKING:
    _TextField = models.TextField[str, str]
else:
    _TextField = models.TextField


class ReasonField(_TextField):
    """Reads as a `Reason`. To the database and to migrations it is plain text."""

    def from_db_value(self, stored: str | None, *_: object) -> str | None:
        return _read(stored) if stored else stored

    def get_prep_value(self, value: Any) -> Any:
        return value.stored if isinstance(value, Reason) else super().get_prep_value(value)

    def value_to_string(self, obj: models.Model) -> str:
        return str(self.get_prep_value(self.value_from_object(obj)))

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.TextField", args, kwargs
