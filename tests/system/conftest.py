from contextlib import ExitStack

import pytest

from tests.system.harness import Postgres, Redis, Site
from tests.system.harness.object_store import S3


@pytest.fixture
def make_site():
    """Makes sites from environment variables. A failed test shows their logs."""
    sites = []
    with ExitStack() as stack:

        def make(*program, **env):
            sites.append(stack.enter_context(Site(*program, **env)))
            return sites[-1]

        yield make
        for site in sites:
            print(site.logs)


@pytest.fixture
def postgres():
    with Postgres(fsync="off") as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def s3():
    with S3() as server:
        yield server
