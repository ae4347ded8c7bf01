"""Pages for making crosswords and keeping word lists."""
