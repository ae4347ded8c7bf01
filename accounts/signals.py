"""What the apps above hear about. Each is sent inside the transaction that made the change."""

from django.dispatch import Signal

#: Sent with `player` and `other` when one blocks or unblocks the other.
block_changed = Signal()

#: Sent with `player` and `group`.
member_joined = Signal()
member_left = Signal()
