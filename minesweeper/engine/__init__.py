"""Boards, 3BV, the rules and the solver. Plain Python: no Django, I/O, `random` or clock."""
