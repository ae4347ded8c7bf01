"""What every kind of puzzle shares: stored puzzles, reveals and the puzzle API."""
