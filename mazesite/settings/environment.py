"""What the other settings files read from the environment."""

from pathlib import Path

import environ

env = environ.Env()

DATA_DIR = Path(env.str("MAZESITE_DATA", "data")).resolve()
PORT = env.int("PORT", 8000)
SITE_URL = env.str("SITE_URL", f"http://127.0.0.1:{PORT}").rstrip("/")
REDIS_URL = env.str("REDIS_URL", "")
