"""Pages on which a run is raced or watched: challenges, dailies, replays and ghosts."""
