"""A book of Sudoku to start from."""

from i18n.messages import phrase
from puzzles.registry import BookTemplate

LARGE_PRINT = BookTemplate(
    "sudoku",
    phrase("Large-print Sudoku"),
    phrase("One big grid to a page, from easy to hard."),
    {
        "title": phrase("Large-Print Sudoku"),
        "subtitle": phrase("From easy to hard, with solutions"),
        "cover_text": phrase(
            "One puzzle to a page, with big, clear numbers and plenty of room for notes. "
            "Each has just one solution, which you will find at the back."
        ),
        "paper": "letter",
        "typeface": "sans",
        "levels": "stars",
        "cover": "classic",
        "cover_colour": "green",
    },
    [
        {"kind": "sudoku", "title": title, "level": level, "count": count, "symmetry": "rotational"}
        for title, level, count in (
            (phrase("Easy puzzles"), "easy", 40),
            (phrase("Medium puzzles"), "medium", 36),
            (phrase("Hard puzzles"), "hard", 24),
        )
    ],
)
