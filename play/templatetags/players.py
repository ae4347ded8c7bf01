from django import template

from puzzles import registry
from puzzles.models import StoredPuzzle

register = template.Library()


@register.simple_tag
def puzzle_labels(puzzle: StoredPuzzle) -> list[str]:
    """Its kind and its size."""
    kind = registry.site_named(puzzle.kind).kind
    return [kind.label, *kind.size_of(puzzle.code)]
