"""Reading class lists. Plain Python, with no Django."""
