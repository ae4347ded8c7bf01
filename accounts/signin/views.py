from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import Player
from accounts.models.players import NAME_TAKEN
from accounts.signin.guessing import TOO_MANY


class SignInView(allauth.LoginView):  # type: ignore[misc]
    def form_invalid(self, form: Form) -> HttpResponse:
        response: HttpResponse = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, TOO_MANY):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        return response


class SignUpView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Someone may have taken the name while the password was being hashed.
            if not Player.objects.named_like(form.cleaned_data["username"]).exists():
                raise
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)

    def closed(self) -> HttpResponse:
        return render(self.request, self.template_name_signup_closed, status=HTTPStatus.FORBIDDEN)


def ask_for_reset(request: HttpRequest) -> Any:
    if settings.HAS_MAIL_SERVER:
        return allauth.password_reset(request)
    return render(request, "account/password_reset_by_staff.html")
