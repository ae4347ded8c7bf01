"""The life of a run: opened, started, played, finished and judged."""
