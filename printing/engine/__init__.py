"""Where everything goes on paper. Plain Python: no Django, I/O, `random` or clock."""
