from django.contrib.auth.models import AbstractUser


class Player(AbstractUser):
    """Someone with an account. A suspended player is not active."""
