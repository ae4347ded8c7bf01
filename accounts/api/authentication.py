"""The two ways to sign in to the API, and how the schema describes them."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.request import Request

from accounts import language, tokens
from accounts.models import ApiToken, Player
from i18n import languages
from i18n.messages import phrase


class TokenAuthentication(BaseAuthentication):
    """A browser never adds this header by itself, so it needs no CSRF check."""

    def authenticate(self, request: Request) -> tuple[Player, ApiToken] | None:
        scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() not in {"bearer", "token"}:
            return None
        if token := tokens.use(secret.strip()):
            language.follow(token.player)
            return token.player, token
        raise AuthenticationFailed(
            phrase("This token is wrong or has been revoked."), "invalid_token"
        )

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class CookieAuthentication(SessionAuthentication):
    """REST framework checks CSRF only for signed-in users, but guests have state too."""

    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        try:
            self.enforce_csrf(request)
        except PermissionDenied:
            if languages.active() == languages.ENGLISH:
                raise
            # REST framework gives the cause in English alone.
            problem = phrase("The page was out of date, or cookies are blocked. Reload it.")
            raise PermissionDenied(problem) from None
        user = request._request.user
        return (user, None) if isinstance(user, Player) and user.is_active else None


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "tokenAuth"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        description = "A personal token from /accounts/tokens/. `Token` works as well as `Bearer`."
        return {"type": "http", "scheme": "bearer", "description": description}


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.authentication.CookieAuthentication"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        description = "With POST and DELETE, send the `csrftoken` cookie's value as `X-CSRFToken`."
        definition = super().get_security_definition(auto_schema)  # type: ignore[no-untyped-call]
        return {**definition, "description": description}
