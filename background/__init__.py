"""The one pattern for work outside a request: the row is the truth, and a message is a hint.

Work is a `leases.Leased` row. `queueing.enqueue` wakes a worker, which claims whatever row is free,
and a periodic job does the same for work whose message was lost or whose worker died.
"""
