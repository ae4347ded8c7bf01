"""Pages for playing."""
