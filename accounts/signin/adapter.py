from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.utils import get_request_param
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts import cards, invitations, names
from accounts.models import Player
from accounts.models.players import NAME_TAKEN
from accounts.signin import known_browsers
from i18n.messages import phrase


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": phrase("That name and password do not match. Check both."),
        "enter_current_password": phrase("That is not your current password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.may_sign_up(get_request_param(request, "next", ""))

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = Player._meta.get_field("username").clean(names.tidy_name(username), None)
        # Every possible login is refused alike, so that nobody can find out which are in use.
        if cards.is_login(name) or (not shallow and Player.objects.named_like(name).exists()):
            raise ValidationError(NAME_TAKEN)
        return name

    def save_user(
        self, request: HttpRequest, user: Player, form: Any, commit: bool = True
    ) -> Player:
        # Hashing the password is slow, so it stays outside the transaction.
        super().save_user(request, user, form, commit=False)
        if commit:
            with transaction.atomic():
                user.save()
        return user

    def post_login(self, request: HttpRequest, user: Player, **details: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **details)
        known_browsers.remember(request, response, user)
        return response

    def get_login_redirect_url(self, request: HttpRequest) -> str:
        if isinstance(request.user, Player) and request.user.pupil_of:
            return request.user.pupil_of.get_absolute_url()
        return str(super().get_login_redirect_url(request))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")
