"""The contract that every kind meets. Plain Python: no Django, I/O, `random` or clock."""
