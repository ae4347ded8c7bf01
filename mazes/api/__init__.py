"""The API for what only mazes have: mice, exports and the comparison of algorithms."""
