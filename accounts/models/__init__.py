from accounts.models.credentials import ApiToken, Guess, LoginCard
from accounts.models.deletions import AccountDeletion
from accounts.models.friends import Block, FriendRequest, Friendship
from accounts.models.groups import Membership, PlayerGroup
from accounts.models.guests import Guest, Owned
from accounts.models.mail import OutgoingMail
from accounts.models.notices import Notice
from accounts.models.players import Player

__all__ = [
    "AccountDeletion",
    "ApiToken",
    "Block",
    "FriendRequest",
    "Friendship",
    "Guess",
    "Guest",
    "LoginCard",
    "Membership",
    "Notice",
    "OutgoingMail",
    "Owned",
    "Player",
    "PlayerGroup",
]
