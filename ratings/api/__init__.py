"""The weekly table and the ratings, as JSON."""
