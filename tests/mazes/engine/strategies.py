from hypothesis import strategies as st

from mazes.engine.algorithms import BY_LETTER
from mazes.engine.kind import MazeKind

KIND = MazeKind()
LETTERS = "".join(BY_LETTER)

seeds = st.text("abcdefghijklmnopqrstuvwxyz0123456789", min_size=1, max_size=32)


def codes(letters=LETTERS, least=4, most=24):
    sides = st.integers(least, most)
    return st.builds("{}{}x{}-{}".format, st.sampled_from(letters), sides, sides, seeds)


def mazes(letters=LETTERS, least=4, most=24):
    return codes(letters, least, most).map(KIND.generate)


def drawn(*rows):
    """A maze from its rows of hex digits."""
    width, height = len(rows[0]), len(rows)
    ends = {"entrance": [0, 0], "exit": [width - 1, height - 1]}
    size = {"width": width, "height": height}
    return KIND.load({"algorithm": "backtracker", **size, **ends, "passages": list(rows)})


# ##  ##############
# ##S ....        ##
# ##  ##..######  ##
# ##  ##......##  ##
# ##  ######..######
# ##      ##......##
# ##############..##
# ##            E ##
# ##############  ##
SMALL = drawn("6eac", "53c1", "383c", "2aa9")
