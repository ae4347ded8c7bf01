from mazesite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.system.serving.urls"
