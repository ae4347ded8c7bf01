"""How many processes and threads do the site's work."""

import os

from mazesite.settings.environment import whole_number

_cores = os.cpu_count() or 1
WEB_PROCESSES = whole_number("WEB_PROCESSES", min(max(_cores, 2), 4), 1, 256)
WEB_THREADS = whole_number("WEB_THREADS", 8, 1, 256)
SLOW_PROCESSES = whole_number("SLOW_PROCESSES", 2, 1, 64)
WORKER_PROCESSES = whole_number("WORKER_PROCESSES", 2, 1, 256)
