"""Playing through the API, as tests of many apps need to."""

from puzzles import catalogue

MAZE = "b6x6-test"


def winning_log(code=MAZE, gap_ms=100):
    puzzle = catalogue.build(*catalogue.read_code(code))
    moves = puzzle.kind.winning_moves(puzzle.content)
    return [[index * gap_ms, move] for index, move in enumerate(moves)]


class Playing:
    def __init__(self, client, clock):
        self.client, self.clock = client, clock

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, **fields):
        return self.client.post(f"/api/v1/{path}", fields)

    def open(self, code=MAZE):
        self.clock.shift(1)
        response = self.post("runs/", code=code)
        assert response.status_code == 201, response.content
        return response.json()["id"]

    def start(self, code=MAZE):
        run = self.open(code)
        assert self.post(f"runs/{run}/start/").status_code == 204
        return run

    def finish(self, run, log, after_s=None):
        """Send the finish when the log says that it happened, or after that many seconds."""
        self.clock.shift(log[-1][0] / 1000 if after_s is None else after_s)
        response = self.post(f"runs/{run}/finish/", moves=log)
        assert response.status_code == 200, response.content
        return response.json()

    def play(self, code=MAZE, gap_ms=100):
        return self.finish(self.start(code), winning_log(code, gap_ms))

    def board(self, code=MAZE, **query):
        return self.get(f"leaderboards/{code}/", **query).json()

    def names_on_board(self, code=MAZE, **query):
        return [row["player"] for row in self.board(code, **query)["results"]]
