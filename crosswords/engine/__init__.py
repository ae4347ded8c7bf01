"""Reading word lists, laying out grids and the rules of play, in plain Python."""
