import pytest


@pytest.fixture
def make(client_for):
    """Posts a crossword's options as a player, and gives the response."""

    def post(player=None, **fields):
        body = {"kind": "crossword", **fields}
        form = "multipart" if "file" in fields else "json"
        return client_for(player).post("/api/v1/puzzles/", body, format=form)

    return post
