"""The algorithms that work on any connected graph. Each links those `cells` in a spanning tree."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import TypeAlias

from puzzles.engine.stream import Stream

#: For each cell, its neighbours.
Around: TypeAlias = Sequence[Sequence[int]]
#: The two cells of each link in turn. A list of pairs would keep the garbage collector busy.
Links: TypeAlias = list[int]

#: Every number of neighbours divides 240, so the bytes below that choose among them fairly.
_UNFAIR_BYTES = bytes(range(240, 256))
_BYTES_AT_A_TIME = 1024


def backtracker(around: Around, cells: Sequence[int], stream: Stream) -> Links:
    free, links = [True] * len(around), list[int]()
    cell = stream.choice(cells)
    stack: list[int] = []
    is_free = free.__getitem__
    for word in stream.words(len(cells) - 1):
        free[cell] = False
        while not (choices := [*filter(is_free, around[cell])]):
            cell = stack.pop()
        if len(choices) > 1:
            stack.append(cell)
        links += (cell, cell := choices[word % len(choices)])
    return links


def prim(around: Around, cells: Sequence[int], stream: Stream) -> Links:
    unseen, joined, links = [True] * len(around), [False] * len(around), list[int]()
    cell = stream.choice(cells)
    unseen[cell] = False
    frontier, is_joined = [], joined.__getitem__
    words = iter(stream.words(2 * (len(cells) - 1)))
    for cell_word, way_word in zip(words, words, strict=True):
        joined[cell] = True
        for other in around[cell]:
            if unseen[other]:
                unseen[other] = False
                frontier.append(other)
        place = cell_word % len(frontier)
        cell = frontier[place]
        frontier[place] = frontier[-1]
        frontier.pop()
        choices = [*filter(is_joined, around[cell])]
        links += (cell, choices[way_word % len(choices)])
    return links


def kruskal(around: Around, cells: Sequence[int], stream: Stream) -> Links:
    size = len(around)
    walls = [cell * size + other for cell in cells for other in around[cell] if cell < other]
    stream.shuffle(walls)
    parents, links = list(range(len(around))), list[int]()
    for wall in walls:
        # Union-find with path halving, written out since calls would double the time.
        one, other = link = divmod(wall, size)
        while (above := parents[one]) != one:
            parents[one] = one = parents[above]
        while (above := parents[other]) != other:
            parents[other] = other = parents[above]
        if one != other:
            parents[other] = one
            links += link
    return links


def wilson(around: Around, cells: Sequence[int], stream: Stream) -> Links:
    outside, links = [True] * len(around), list[int]()
    outside[stream.choice(cells)] = False
    turns = fair_bytes(stream)
    # Keeping only the last step out of each cell is what erases the loops.
    onward = [0] * len(around)
    for start in cells:
        cell = start
        while outside[cell]:
            near = around[cell]
            onward[cell] = cell = near[next(turns) % len(near)]
        cell = start
        while outside[cell]:
            outside[cell] = False
            links += (cell, cell := onward[cell])
    return links


def fair_bytes(stream: Stream) -> Iterator[int]:
    blocks = map(stream.take, repeat(_BYTES_AT_A_TIME))
    return chain.from_iterable(block.translate(None, _UNFAIR_BYTES) for block in blocks)


def hunt_and_kill(around: Around, cells: Sequence[int], stream: Stream) -> Links:
    free, links = [True] * len(around), list[int]()
    #: 1 for each free cell beside the maze, so that a hunt is one search for a byte.
    beside = bytearray(len(around))
    cell, is_free = stream.choice(cells), free.__getitem__
    for word in stream.words(len(cells) - 1):
        free[cell], beside[cell] = False, 0
        if choices := [*filter(is_free, around[cell])]:
            for other in choices:
                beside[other] = 1
            links += (cell, cell := choices[word % len(choices)])
        else:
            cell = beside.index(1)
            choices = [other for other in around[cell] if not free[other]]
            links += (cell, choices[word % len(choices)])
    return links


SPANNING: dict[str, Callable[[Around, Sequence[int], Stream], Links]] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "hunt-and-kill": hunt_and_kill,
}
