"""allauth's forms in the site's words."""

from collections.abc import Mapping
from typing import Any, ClassVar

from allauth.account import forms as allauth
from django import forms
from django.http import HttpRequest

from accounts.models import Player
from accounts.signin import passwords
from i18n.messages import phrase, phrase_in_context

#: Phones would otherwise capitalise and correct a name.
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
_RULES = phrase("At least 8 characters, and not a common one. A few words make a good password.")
_NEW_PASSWORD = {
    "password1": (phrase("New password"), _RULES),
    "password2": (phrase("New password again"), ""),
}


class Reworded(forms.Form):
    #: The label and help of each field.
    wording: ClassVar[Mapping[str, tuple[str, str]]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)
            if field.widget.attrs.get("autocomplete") == "username":
                field.widget.attrs |= AS_TYPED


class SignInForm(Reworded, allauth.LoginForm):  # type: ignore[misc]
    wording = {
        "login": (phrase_in_context("of a player", "Name"), ""),
        "password": (phrase("Password"), ""),
        "remember": (phrase("Keep me signed in on this device"), ""),
    }


class SignUpForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    wording = {
        "username": (
            phrase_in_context("of a player", "Name"),
            phrase("Shown on leaderboards. Any alphabet, with no spaces."),
        ),
        "email": (phrase("E-mail (optional)"), phrase("Never shown to other players.")),
        "password1": (phrase("Password"), _RULES),
        "password2": (phrase("Password again"), ""),
    }

    def clean_email(self) -> str:
        # The form's field allows a longer address than the column holds.
        email: str = Player._meta.get_field("email").clean(super().clean_email(), None)
        return email


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):  # type: ignore[misc]
    wording = {"oldpassword": (phrase("Current password"), ""), **_NEW_PASSWORD}


class SetPasswordForm(Reworded, allauth.SetPasswordForm):  # type: ignore[misc]
    wording = _NEW_PASSWORD


class ResetPasswordForm(Reworded, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    wording = _NEW_PASSWORD


class AskForResetForm(forms.Form):
    email = forms.EmailField(
        label=phrase("E-mail"),
        help_text=phrase("The address in your account."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def save(self, request: HttpRequest) -> None:
        passwords.mail_reset_links(self.cleaned_data["email"])
