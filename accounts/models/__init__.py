from accounts.models.guests import Guest, Owned
from accounts.models.players import Player

__all__ = ["Guest", "Owned", "Player"]
