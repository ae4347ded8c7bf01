"""Settings, by subject. Everything that a host may change comes from the environment."""

from mazesite.settings.accounts import *  # noqa: F403
from mazesite.settings.api import *  # noqa: F403
from mazesite.settings.django import *  # noqa: F403
from mazesite.settings.environment import *  # noqa: F403
from mazesite.settings.hosting import *  # noqa: F403
from mazesite.settings.queue import *  # noqa: F403
from mazesite.settings.serving import *  # noqa: F403
from mazesite.settings.static import *  # noqa: F403
from mazesite.settings.stores import *  # noqa: F403
