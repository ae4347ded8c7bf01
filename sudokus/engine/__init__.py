"""Sudoku itself. Plain Python: no Django, I/O, `random` or clock."""
