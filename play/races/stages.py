"""The stages on which races are run."""

from dataclasses import replace

from django.utils.formats import localize

from accounts.models import Player
from accounts.visitors import Visitor
from i18n.messages import phrase, sentences
from leaderboard.challenges import pace, results, rosters
from leaderboard.models import Challenge, Run
from play.stages import Extra, Stage, stage_for
from puzzles import catalogue
from puzzles.engine.kind import AnyKind, Fact
from puzzles.engine.options import ChoiceOption, NumberOption, Options
from puzzles.registry import KindSite

_ONE_ATTEMPT = phrase(
    "You have one attempt. The clock starts when you press Start, and does not stop."
)
_FOG = phrase("You will see only what you have come near.")
_MOST_FACTS = 4


def challenge_stage(
    challenge: Challenge, visitor: Visitor | None, attempt: Run | None
) -> Stage | None:
    """The stage, if the visitor can play now."""
    open_path = _runs_of(challenge)
    if challenge.is_cancelled or not rosters.may_play(challenge, visitor):
        return None
    if not challenge.has_seal:
        return None if challenge.is_closed else _open_stage(challenge, visitor, open_path)
    if not _may_attempt(challenge, visitor, attempt):
        return None
    options = challenge.site.kind.options_of(challenge.puzzle.code)
    stage = sealed_stage(challenge.site, options, open_path)
    gate = sentences([stage.gate, _FOG]) if challenge.mode == Challenge.Mode.FOG else stage.gate
    return replace(stage, gate=gate, resumes=attempt is not None)


def _runs_of(challenge: Challenge) -> str:
    return f"challenges/{challenge.pk}/runs/"


def _may_attempt(challenge: Challenge, visitor: Visitor | None, attempt: Run | None) -> bool:
    if attempt:
        return attempt.is_open and not challenge.is_over
    is_welcome = not challenge.is_solo or visitor == challenge.creator
    return isinstance(visitor, Player) and is_welcome and not challenge.is_closed


def _open_stage(challenge: Challenge, visitor: Visitor | None, open_path: str) -> Stage:
    stage = stage_for(catalogue.from_stored(challenge.puzzle), visitor)
    rival = results.rival(challenge, visitor)
    return replace(stage, open_path=open_path, extras=[_pace_bar(rival)] if rival else [])


def sealed_stage(site: KindSite, options: Options, open_path: str) -> Stage:
    facts = _chosen(site.kind, options)[:_MOST_FACTS]
    return Stage(site, open_path, facts=facts, gate=_ONE_ATTEMPT, sealed=True)


def _chosen(kind: AnyKind, options: Options) -> list[Fact]:
    """What was asked for, which says nothing of the puzzle that came out."""
    facts = []
    for option in kind.options:
        value = options.get(option.name)
        if isinstance(option, ChoiceOption):
            facts += [Fact(option.label, c.label) for c in option.choices if c.value == value]
        elif isinstance(option, NumberOption) and value is not None:
            facts.append(Fact(option.label, str(localize(value))))
    return facts


def ghost_stage(run: Run, visitor: Visitor | None, challenge: Challenge | None = None) -> Stage:
    """With an open challenge on the same puzzle, the race is a run in that."""
    stage = stage_for(catalogue.from_stored(run.puzzle), visitor)
    extras = [
        _pace_bar(run),
        Extra("play/races/ghost.js", {"run": run.pk}),
        Extra("play/races/ghost_result.js", {"time_ms": run.time_ms}),
    ]
    open_path = _runs_of(challenge) if challenge else stage.open_path
    return replace(stage, open_path=open_path, extras=extras)


def _pace_bar(run: Run) -> Extra:
    return Extra("play/races/pace.js", pace.describe(run))
