"""The generators as docs/maze-codes.md describes them, written plainly and sharing no code."""

import hashlib
import re

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
BITS = {UP: 1, RIGHT: 2, DOWN: 4, LEFT: 8}


def passages_for(code):
    letter, width, height, row = re.match(r"(.)(\d+)x(\d+)(?:r(\d+))?-", code).groups()
    plan = Plan(code, int(width), int(height), row and int(row))
    GENERATORS[letter](plan)
    return plan.rows()


def step(cell, way):
    return cell[0] + way[0], cell[1] + way[1]


class Plan:
    def __init__(self, code, width, height, start_row):
        self.bytes = iter(hashlib.shake_256(code.encode()).digest(100_000))
        self.width, self.height, self.start_row = width, height, start_row
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.joins = set()

    def word(self):
        return sum(next(self.bytes) << shift for shift in (0, 8, 16, 24))

    def pick(self, items):
        return items[self.word() % len(items)]

    def coins(self, count):
        return [next(self.bytes) % 2 for _ in range(count)]

    def around(self, cell):
        return [step(cell, way) for way in BITS if step(cell, way) in self.cells]

    def join(self, one, other):
        self.joins.add(frozenset({one, other}))
        return other

    def ways(self, cell):
        return sum(BITS[way] for way in BITS if {cell, step(cell, way)} in self.joins)

    def walls(self):
        pairs = [(cell, step(cell, way)) for way in (RIGHT, DOWN) for cell in self.cells]
        return [pair for pair in pairs if pair[1] in self.cells]

    def rows(self):
        columns = range(self.width)
        return ["".join(f"{self.ways((x, y)):x}" for x in columns) for y in range(self.height)]


def backtracker(plan):
    stack = [plan.pick(plan.cells)]
    visited = set(stack)
    while stack:
        if new := [cell for cell in plan.around(stack[-1]) if cell not in visited]:
            stack.append(plan.join(stack[-1], plan.pick(new)))
            visited.add(stack[-1])
        else:
            stack.pop()


def prim(plan):
    maze, frontier = [plan.pick(plan.cells)], []
    while len(maze) < len(plan.cells):
        frontier += [cell for cell in plan.around(maze[-1]) if cell not in maze + frontier]
        cell = plan.pick(frontier)
        frontier[frontier.index(cell)] = frontier[-1]
        frontier.pop()
        plan.join(cell, plan.pick([other for other in plan.around(cell) if other in maze]))
        maze.append(cell)


def join_if_apart(plan, pieces, one, other):
    if pieces[one] is not pieces[other]:
        plan.join(one, other)
        pieces.update(dict.fromkeys(whole := pieces[one] | pieces[other], whole))


def kruskal(plan):
    walls, pieces = plan.walls(), {cell: {cell} for cell in plan.cells}
    for last in range(len(walls) - 1, 0, -1):
        other = plan.word() % (last + 1)
        walls[last], walls[other] = walls[other], walls[last]
    for wall in walls:
        join_if_apart(plan, pieces, *wall)


def wilson(plan):
    maze = {plan.pick(plan.cells)}
    for start in plan.cells:
        walk = [start]
        while walk[-1] not in maze:
            cell = step(walk[-1], list(BITS)[next(plan.bytes) % 4])
            if cell in plan.cells:
                walk = walk[: walk.index(cell) + 1] if cell in walk else [*walk, cell]
        for place in range(len(walk) - 1):
            plan.join(walk[place], walk[place + 1])
        maze.update(walk)


def hunt_and_kill(plan):
    maze = [plan.pick(plan.cells)]
    while len(maze) < len(plan.cells):
        if new := [cell for cell in plan.around(maze[-1]) if cell not in maze]:
            maze.append(plan.join(maze[-1], plan.pick(new)))
        else:
            found = next(c for c in plan.cells if c not in maze and set(plan.around(c)) & set(maze))
            plan.join(found, plan.pick([cell for cell in plan.around(found) if cell in maze]))
            maze.append(found)


def eller(plan):
    pieces = {cell: {cell} for cell in plan.cells}
    for y in range(plan.height - 1):
        for x, coin in enumerate(plan.coins(plan.width - 1)):
            if coin:
                join_if_apart(plan, pieces, (x, y), (x + 1, y))
        coins, groups = plan.coins(plan.width), {}
        for x in range(plan.width):
            groups.setdefault(min(pieces[x, y]), []).append(x)
        for group in groups.values():
            for x in [x for x in group if coins[x]] or [plan.pick(group)]:
                join_if_apart(plan, pieces, (x, y), (x, y + 1))
    for x in range(plan.width - 1):
        join_if_apart(plan, pieces, (x, plan.height - 1), (x + 1, plan.height - 1))


def division(plan):
    def divide(columns, rows):
        if len(columns) == 1 or len(rows) == 1:
            return
        coin, place, door = plan.word() % 2, plan.word(), plan.word()
        if len(columns) + coin > len(rows):
            cut = 1 + place % (len(columns) - 1)
            wall = [frozenset({(columns[cut - 1], y), (columns[cut], y)}) for y in rows]
            rooms = (columns[:cut], rows), (columns[cut:], rows)
        else:
            cut = 1 + place % (len(rows) - 1)
            wall = [frozenset({(x, rows[cut - 1]), (x, rows[cut])}) for x in columns]
            rooms = (columns, rows[:cut]), (columns, rows[cut:])
        del wall[door % len(wall)]
        plan.joins -= set(wall)
        for room in rooms:
            divide(*room)

    plan.joins = set(map(frozenset, plan.walls()))
    divide(range(plan.width), range(plan.height))


def dig(plan, cell, ways):
    """The cell dug next from this one, or None."""

    def is_clear(way):
        new, side = step(cell, way), way[::-1]
        line = [new, step(new, way)]
        block = [(x + n * side[0], y + n * side[1]) for x, y in line for n in (-1, 0, 1)]
        return new in plan.cells and new[0] > 0 and not any(map(plan.ways, block))

    clear = [way for way in ways if is_clear(way)]
    return plan.join(cell, step(cell, plan.pick(clear))) if clear else None


def cheese(plan):
    ways = [UP, UP, RIGHT, DOWN, DOWN]
    route = [(0, plan.word() % plan.height if plan.start_row is None else plan.start_row)]
    while route[-1][0] < plan.width - 1:
        route.append(dig(plan, route[-1], ways))
    roots = route[1:-1]
    while roots:
        cell = root = plan.pick(roots)
        for _ in range((plan.width + plan.height) // 3):
            if not (cell := dig(plan, cell, [*ways, LEFT])):
                break
            roots.append(cell)
            root = None
        if root:
            roots[roots.index(root)] = roots[-1]
            roots.pop()
    dead_ends = sum(plan.ways(cell) in BITS.values() for cell in plan.cells) - 2
    if dead_ends < (3 if min(plan.width, plan.height) >= 10 else 1):
        plan.joins.clear()
        cheese(plan)


GENERATORS = {
    "b": backtracker,
    "p": prim,
    "k": kruskal,
    "w": wilson,
    "h": hunt_and_kill,
    "e": eller,
    "d": division,
    "c": cheese,
}
