import pytest


@pytest.fixture
def as_ada(as_player, ada):
    return as_player(ada)
