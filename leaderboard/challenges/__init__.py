"""Open, sealed and fog challenges, the daily puzzle and leagues."""
