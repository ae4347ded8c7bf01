from hypothesis import given

from mazes.engine.matrix import to_csv, to_matrix, to_text
from tests.mazes.engine.strategies import KIND, SMALL, mazes


def test_text_shows_walls_ends_and_the_route():
    assert to_text(SMALL, solved=True).splitlines() == [
        "##  ##############",
        "##S ....        ##",
        "##  ##..######  ##",
        "##  ##......##  ##",
        "##  ######..######",
        "##      ##......##",
        "##############..##",
        "##            E ##",
        "##############  ##",
    ]
    assert to_text(SMALL) == to_text(SMALL, solved=True).replace(".", " ")


def test_a_cheese_maze_is_its_own_matrix():
    maze = KIND.generate("c6x4r1-example")
    assert to_csv(maze).split() == ["0,0,1,1,1,1", "1,1,1,0,0,1", "0,0,1,1,0,0", "0,0,0,1,1,2"]
    solved = to_csv(maze, solved=True)
    assert solved.split() == ["0,0,1,1,1,1", "2,2,2,0,0,1", "0,0,2,2,0,0", "0,0,0,2,2,2"]


@given(mazes())
def test_only_the_exit_is_marked_until_the_maze_is_solved(maze):
    squares_per_step = 1 if maze.has_solid_walls else 2
    plain, solved = (sum(row.count(2) for row in to_matrix(maze, solved=s)) for s in (False, True))
    assert (plain, solved) == (1, 1 + squares_per_step * (len(maze.route) - 1))
