from mazesite.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.server.urls"
