"""Players, guests and friends."""
