"""The site's own settings, with a data folder that lasts for one test run."""

import atexit
import os
import shutil
import tempfile

os.environ["MAZESITE_DATA"] = _data = tempfile.mkdtemp(prefix="mazesite-test-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
# Playwright keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from mazesite.settings import *  # noqa: E402, F403
from mazesite.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads and worker processes share it as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}
