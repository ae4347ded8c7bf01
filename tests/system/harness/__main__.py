"""`python -m tests.system.harness COMMAND…` runs it with a PostgreSQL and a Redis of its own."""

import os
import subprocess
import sys

from tests.system.harness import Postgres, Redis

with Postgres(fsync="off") as postgres, Redis() as redis:
    services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    sys.exit(subprocess.call(sys.argv[1:], env=os.environ | services))
