"""Event streams, and the hints that tell them when to look at the database again."""
