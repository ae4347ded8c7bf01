from django.dispatch import Signal

#: Sent with `run` in the transaction that judged it: at its finish, its claim or a ruling.
run_judged = Signal()

#: Sent with `challenge` and `run` after `run_judged`, for each challenge that the run is in.
entry_judged = Signal()

#: Sent with `player` once they are off every board, or are back on them.
standing_changed = Signal()

#: Sent with `challenge` in the transaction that ends it, and again whenever its winner changes.
challenge_ended = Signal()
