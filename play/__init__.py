"""What joins puzzles, boards and printing into pages for a player."""
