from django import template

from puzzles.engine.kind import AnyKind

register = template.Library()


@register.simple_tag
def size_hint(kind: AnyKind) -> str:
    """Whom each size suits, for a kind whose presets differ in nothing else."""
    if not kind.presets or any(set(each.options) != {"width", "height"} for each in kind.presets):
        return ""
    sizes = [
        f"{preset.label.lower()} {preset.options['width']}×{preset.options['height']}"
        for preset in kind.presets
    ]
    return f"Sizes that suit: {', '.join(sizes)}."
