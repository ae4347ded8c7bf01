"""The mouse and the cheese: dig the true route through solid cells, then false paths off it."""

from mazes.engine.generators.grid import Grid, Step
from mazes.engine.maze import DOWN, LEFT, RIGHT, UP, WAYS
from puzzles.engine.stream import Stream

#: With both sides at least this long there are three dead ends or more, and otherwise one.
ROOMY_SIDE = 10
#: Up and down count twice, or the route would be nearly straight. False paths lean the same
#: way, so that the route does not stand out among them.
ROUTE_WAYS = (UP, UP, RIGHT, DOWN, DOWN)
FALSE_WAYS = (*ROUTE_WAYS, LEFT)


def carve(grid: Grid, stream: Stream) -> None:
    least_dead_ends = 3 if min(grid.width, grid.height) >= ROOMY_SIDE else 1
    while True:
        digger = _Digger(grid, stream)
        route = digger.dig_route()
        false_cells = digger.dig_false_paths(route[1:-1])
        if sum(grid.ways[cell] in WAYS for cell in false_cells) >= least_dead_ends:
            break
        for cell in (*route, *false_cells):
            grid.ways[cell] = 0
    grid.entrance, grid.exit = grid.number(route[0]), grid.number(route[-1])


class _Digger:
    def __init__(self, grid: Grid, stream: Stream) -> None:
        self.grid, self.stream = grid, stream
        self.allowed = grid.inside()
        # The start is the only path in the first column, so a bare matrix shows where it is.
        self.allowed[:: grid.stride] = [0] * (grid.height + 1)

    def dig_route(self) -> list[int]:
        grid = self.grid
        row = self.stream.below(grid.height) if grid.start_row is None else grid.start_row
        route = [row * grid.stride]
        while route[-1] % grid.stride < grid.width - 1:
            steps = self._open_steps(route[-1], ROUTE_WAYS)
            route.append(grid.carve(route[-1], self.stream.choice(steps)))
        return route

    def dig_false_paths(self, roots: list[int]) -> list[int]:
        """Branch from random cells until no more can be dug, and return the new cells."""
        dug = []
        while roots:
            place = self.stream.below(len(roots))
            branch = self._dig_branch(roots[place])
            if not branch:
                roots[place] = roots[-1]
                roots.pop()
            roots += branch
            dug += branch
        return dug

    def _dig_branch(self, cell: int) -> list[int]:
        branch: list[int] = []
        longest = (self.grid.width + self.grid.height) // 3
        while len(branch) < longest and (steps := self._open_steps(cell, FALSE_WAYS)):
            cell = self.grid.carve(cell, self.stream.choice(steps))
            branch.append(cell)
        return branch

    def _open_steps(self, cell: int, ways: tuple[int, ...]) -> list[Step]:
        steps = (self.grid.steps[way][0] for way in ways)
        return [step for step in steps if self._can_dig(cell, step[1])]

    def _can_dig(self, cell: int, offset: int) -> bool:
        """A new cell touches no other path, not even at a corner ahead of it."""
        new, dug = cell + offset, self.grid.ways
        if dug[new] or not self.allowed[new]:
            return False
        ahead, side = new + offset, self.grid.stride if abs(offset) == 1 else 1
        return not (
            dug[new - side]
            or dug[new + side]
            or dug[ahead]
            or dug[ahead - side]
            or dug[ahead + side]
        )
