"""Keys are reveals for whoever orders them, and so are sheets that give their answer away."""

from collections.abc import Iterable

from accounts.models import Player
from printing.engine.design import Design
from puzzles import registry, reveals
from puzzles.models import Reveal


def record_reveals(player: Player, design: Design, answers: Iterable[tuple[str, str]]) -> None:
    """`answers` holds each puzzle's kind and fingerprint."""
    revealing = {site.kind.name for site in registry.sites() if site.kind.sheet_reveals}
    seen = {fingerprint for kind, fingerprint in answers if design.answers or kind in revealing}
    if seen:
        reveals.record(player, seen, Reveal.Way.KEY if design.answers else Reveal.Way.SHEET)
