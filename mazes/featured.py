"""The grids and shapes through which the featured mazes turn, a step each day.

Past days' codes are worked out from these tables too, so an edit changes past weekly points.
"""

#: Bold outlines, which can be told even in a few cells.
_SIMPLE = ("heart", "star", "house", "fish", "apple", "diamond", "mushroom")
_DETAILED = (
    "cat", "rocket", "butterfly", "castle", "whale", "rabbit", "crown", "turtle", "flower",
    "elephant", "boat", "duck", "dinosaur",
)  # fmt: skip
_GRIDS = {
    "easy": ("square",),  # A newcomer's first maze needs only the four arrow keys.
    "medium": ("hex", "square", "circle", "square", "triangle"),
    "hard": ("square", "triangle", "hex", "square", "hex", "circle"),
}


def featured_options(level: str, day_number: int) -> dict[str, object]:
    grid = _GRIDS[level][day_number % len(_GRIDS[level])]
    options: dict[str, object] = {"level": level, "grid": grid}
    if level == "easy":
        options["algorithm"] = "kruskal"  # Its routes and its dead ends are short.
    if grid != "circle":
        shapes = _SIMPLE if level == "easy" else _DETAILED
        ahead = len(shapes) // 2 if level == "hard" else 0  # So that a day's three all differ.
        options["shape"] = shapes[(day_number + ahead) % len(shapes)]
    return options
