"""Real processes on free loopback ports, in temporary folders. Needs no pytest.

with Postgres() as postgres, Redis() as redis:
    with Site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as site:
        site.serve()
        ada = site.sign_up("ada")
        ada.post("runs/", code="b4x4-a")
"""

from tests.system.harness.browsing import Visitor
from tests.system.harness.servers import Postgres, Redis
from tests.system.harness.site import Site
from tests.system.harness.waiting import free_port, wait_for

__all__ = ["Postgres", "Redis", "Site", "Visitor", "free_port", "wait_for"]
