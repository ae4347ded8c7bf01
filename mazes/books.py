"""Books of mazes to start from, and the pictures by which their looks are chosen."""

from i18n.messages import phrase
from mazes.engine.artwork import PAIRS, draw_picture
from mazes.engine.kind import MazeKind
from puzzles.engine.shapes import Drawing
from puzzles.ids import new_seed
from puzzles.registry import BookTemplate

#: Its solution is shown, so nobody may know its code.
_TILE_MAZE = f"b7x5-{new_seed()}"

_FOR_CHILDREN = BookTemplate(
    "children",
    phrase("Children’s mazes"),
    phrase("Wide paths, animal shapes and pictures, for ages 4 to 8."),
    {
        "title": phrase("My Big Book of Mazes"),
        "subtitle": phrase("For ages 4 to 8"),
        "cover_text": phrase(
            "Help the mouse to find the cheese! The first mazes are easy, and they grow as you "
            "do. If you get stuck, the solutions are at the back."
        ),
        "paper": "letter",
        "typeface": "school",
        "walls": "rounded",
        "pictures": "mouse",
        "belongs_to": True,
        "cover": "playful",
        "cover_colour": "blue",
    },
    [
        {"kind": "maze", "title": phrase("First steps"), "width": 7, "last_width": 12},
        {
            "kind": "maze",
            "title": phrase("Funny shapes"),
            "level": "easy",
            "shape": [
                *("heart", "cat", "star", "fish", "house", "rabbit", "apple", "butterfly"),
                *("bear", "rocket", "turtle", "crown", "duck", "mushroom", "whale", "castle"),
                *("dog", "flower", "elephant", "snowman"),
            ],
        },
        {
            "kind": "maze",
            "title": phrase("Twists and turns"),
            "grid": ["square", "circle"],
            "width": 12,
            "last_width": 18,
        },
    ],
)

_FOR_ADULTS = BookTemplate(
    "adults",
    phrase("Adult mazes"),
    phrase("Large mazes on four grids, some with bridges."),
    {
        "title": phrase("Lost for Hours"),
        "subtitle": phrase("Challenging mazes for adults"),
        "cover_text": phrase(
            "Put the phone away and pick up a pencil. These mazes begin gently and end with "
            "paths that cross over and under each other. Every solution is at the back."
        ),
        "paper": "letter",
        "typeface": "serif",
        "cover": "bold",
        "cover_colour": "teal",
    },
    [
        {"kind": "maze", "title": phrase("Warming up"), "count": 36, "width": 22, "last_width": 34},
        {
            "kind": "maze",
            "title": phrase("Off the grid"),
            "count": 36,
            "grid": ["hex", "circle", "triangle"],
            "level": "hard",
        },
        {
            "kind": "maze",
            "title": phrase("Over and under"),
            "count": 28,
            "width": 28,
            "last_width": 38,
            "bridges": True,
        },
    ],
)

BOOK_TEMPLATES = (_FOR_CHILDREN, _FOR_ADULTS)


def look_picture(name: str, value: str) -> Drawing:
    if name == "pictures" and (pair := PAIRS.get(value)):
        shapes = [*draw_picture(pair.start, (1, 1), 1.8), *draw_picture(pair.goal, (3, 1), 1.8)]
        return Drawing(4, 2, shapes, 0.1)
    kind = MazeKind()
    maze = kind.generate(_TILE_MAZE)
    return kind.styled({name: value}).draw(maze, solved=name == "solution_line")
