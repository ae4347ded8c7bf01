"""The path's 60 mazes, with the seconds that earn each one's star for time.

The codes have boards and stars on every site, so they never change. A time allows three seconds,
a fifth of one for each step of the shortest route, and one for each fork on it.
"""

from i18n.messages import phrase_in_context
from puzzles.registry import Chapter

CHAPTERS = (
    Chapter(
        phrase_in_context("part of the path", "First steps"),
        {
            "k4x4-path1n": 7,
            "k5x5-path2k": 9,
            "b6x6-path3c": 8,
            "k8x8-path4r": 12,
            "b9x9-path5h": 12,
            "maze2-square15x14k-heart-path6d": 28,
            "p12x12-path7h": 25,
            "maze2-square17x17b-house-path8g": 29,
            "w15x15-path9a": 26,
            "maze2-square22x24b-cat-path10j": 48,
        },
    ),
    Chapter(
        phrase_in_context("part of the path", "Honeycombs"),
        {
            "maze2-hex5x5k-path11v": 7,
            "maze2-hex7x7k-path12j": 12,
            "maze2-hex8x8b-path13j": 12,
            "maze2-hex11x11k-path14b": 17,
            "maze2-hex15x19b-apple-path15t": 25,
            "maze2-hex22x20k-fish-path16d": 40,
            "maze2-hex13x13b-path17u": 37,
            "maze2-hex22x33k-flower-path18h": 53,
            "maze2-hex28x21b-turtle-path19m": 51,
            "maze2-hex28x30b-butterfly-path20t": 56,
        },
    ),
    Chapter(
        phrase_in_context("part of the path", "Triangles"),
        {
            "maze2-triangle7x4k-path21w": 8,
            "maze2-triangle11x6b-path22a": 15,
            "maze2-triangle15x9k-path23t": 19,
            "maze2-triangle17x10b-path24g": 16,
            "maze2-triangle27x13k-diamond-path25b": 32,
            "maze2-triangle33x19b-star-path26m": 40,
            "maze2-triangle25x14w-path27d": 37,
            "maze2-triangle31x19b-fir-path28h": 39,
            "maze2-triangle37x18b-crown-path29b": 55,
            "maze2-triangle33x26b-rocket-path30k": 51,
        },
    ),
    Chapter(
        phrase_in_context("part of the path", "Rings"),
        {
            "maze2-circle7k-path31u": 8,
            "maze2-circle9b-path32n": 12,
            "maze2-circle13k-path33c": 18,
            "maze2-circle13b-path34b": 20,
            "maze2-circle17k-path35w": 24,
            "maze2-circle17b-path36s": 35,
            "maze2-circle21k-path37u": 31,
            "maze2-circle21b-path38w": 51,
            "maze2-circle27k-path39b": 43,
            "maze2-circle27b-path40f": 69,
        },
    ),
    Chapter(
        phrase_in_context("part of the path", "Bridges"),
        {
            "maze2-square5x5b-bridges-path41a": 9,
            "maze2-square7x7b-bridges-path42r": 10,
            "maze2-square9x9b-bridges-path43f": 11,
            "maze2-square11x11b-bridges-path44j": 19,
            "maze2-square16x15b-heart-bridges-path45t": 31,
            "maze2-square14x14b-bridges-path46p": 20,
            "maze2-square21x20b-mushroom-bridges-path47t": 40,
            "maze2-square18x18b-bridges-path48d": 29,
            "maze2-square27x26b-castle-bridges-path49a": 65,
            "maze2-square24x24b-bridges-path50q": 78,
        },
    ),
    Chapter(
        phrase_in_context("part of the path", "Loops"),
        {
            "maze2-square9x9b-loops40-path51k": 14,
            "maze2-square13x13b-loops40-path52h": 19,
            "maze2-hex13x13b-loops40-path53a": 22,
            "maze2-circle17b-loops40-path54b": 21,
            "maze2-triangle27x15b-loops40-path55k": 32,
            "maze2-square34x26b-whale-loops25-path56u": 50,
            "maze2-square21x21b-loops20-bridges-path57s": 38,
            "maze2-hex34x32b-elephant-loops15-path58u": 62,
            "maze2-circle31b-loops15-path59m": 73,
            "maze2-square32x32b-loops10-bridges-path60r": 45,
        },
    ),
)
