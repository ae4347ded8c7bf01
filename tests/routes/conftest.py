import pytest

from tests.routes.world import build_world


@pytest.fixture
def world(db):
    return build_world()
