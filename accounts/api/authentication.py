from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request

from accounts.models import Player


class CookieAuthentication(SessionAuthentication):
    """REST framework checks CSRF only for signed-in users, but guests have state too."""

    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        self.enforce_csrf(request)
        user = request._request.user
        return (user, None) if isinstance(user, Player) and user.is_active else None
