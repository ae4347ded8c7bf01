"""Minesweeper: the game, and a lab for its measure, 3BV."""
