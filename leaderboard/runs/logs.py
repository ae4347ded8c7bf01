"""Reading the log that a browser sends. It may be anything."""

from i18n.messages import phrase
from puzzles.engine.errors import RefusalError
from puzzles.engine.replay import Log

#: Walking every passage of a 60×60 maze both ways takes 7,198 steps.
MAX_MOVES = 100_000
MAX_MOVE_LENGTH = 32
MAX_MS = 10**10
TOO_LONG = phrase("A log holds at most %(most)s moves.", most=MAX_MOVES)


def read_log(raw: object, *, times_optional: bool = False) -> Log:
    """A list of `[milliseconds, move]`. Where times play no part, bare moves will do."""
    if not isinstance(raw, list):
        raise _refusal(phrase("Send the moves as a list of [milliseconds, move]."))
    if len(raw) > MAX_MOVES:
        raise _refusal(TOO_LONG, code="log_too_long")
    log, latest = [], 0
    for number, entry in enumerate(raw, start=1):
        timed = [latest, entry] if times_optional and isinstance(entry, str) else entry
        at_ms, move = _read_entry(number, timed)
        if at_ms < latest:
            raise _refusal(
                phrase("Move %(number)s is timed before the move that it follows.", number=number)
            )
        log.append((at_ms, move))
        latest = at_ms
    return log


def _read_entry(number: int, entry: object) -> tuple[int, str]:
    if not isinstance(entry, list) or len(entry) != 2:
        raise _refusal(
            phrase(
                'Move %(number)s must be [milliseconds, move], such as [180, "D"].', number=number
            )
        )
    at_ms, move = entry
    if type(at_ms) not in (int, float) or not 0 <= at_ms <= MAX_MS:
        raise _refusal(
            phrase(
                "The time of move %(number)s must be from 0 to %(most)s milliseconds.",
                number=number,
                most=MAX_MS,
            )
        )
    if not isinstance(move, str) or len(move) > MAX_MOVE_LENGTH or not move.isprintable():
        problem = phrase(
            "Move %(number)s must be text of at most %(most)s printable characters.",
            number=number,
            most=MAX_MOVE_LENGTH,
        )
        raise _refusal(problem, code="illegal_move")
    return round(at_ms), move


def _refusal(detail: str, code: str = "invalid") -> RefusalError:
    return RefusalError(detail, code=code, field="moves")
