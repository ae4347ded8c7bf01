"""The site's own settings, with a data folder that lasts for one test run.

DATABASE_URL and REDIS_URL are honoured, so the same tests run on PostgreSQL and Redis.
"""

import atexit
import os
import shutil
import tempfile
from urllib.parse import urlsplit

os.environ["MAZESITE_DATA"] = _data = tempfile.mkdtemp(prefix="mazesite-test-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
# Playwright keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
for _name in ("PORT", "SITE_URL", "S3_BUCKET", "EMAIL_URL", "MAZESITE_DEBUG"):
    os.environ.pop(_name, None)

if _redis := os.environ.get("REDIS_URL"):
    # Tests empty the cache, so each test process has a Redis database of its own, never number 0.
    _number = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) + 1
    os.environ["REDIS_URL"] = urlsplit(_redis)._replace(path=f"/{_number}").geturl()

from mazesite.settings import *  # noqa: E402, F403
from mazesite.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STATIC_URL = "/static/"
# Every test client loads the middleware, which would otherwise list all static files.
WHITENOISE_AUTOREFRESH = True

DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads and worker processes share it as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
