from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts.models.credentials import MAX_TOKEN_NAME_LENGTH
from accounts.models.groups import MAX_GROUP_NAME_LENGTH
from accounts.signin.forms import AS_TYPED
from i18n.messages import phrase


class FriendForm(forms.Form):
    name = forms.CharField(label=phrase("Their name"), widget=forms.TextInput(AS_TYPED))


class GroupForm(forms.Form):
    name = forms.CharField(label=phrase("Group name"), max_length=MAX_GROUP_NAME_LENGTH)


class TokenForm(forms.Form):
    name = forms.CharField(label=phrase("What is it for?"), max_length=MAX_TOKEN_NAME_LENGTH)


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=phrase("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class DeletePupilsForm(PasswordForm):
    delete_pupils = forms.BooleanField(label=phrase("Delete the pupils’ accounts too"))

    field_order = ["delete_pupils", "password"]


class AddressForm(PasswordForm):
    email = forms.EmailField(
        label=phrase("E-mail"),
        required=False,
        max_length=254,
        help_text=phrase("Leave it empty to remove it."),
    )

    field_order = ["email", "password"]


class ReadForm(forms.Form):
    up_to = forms.IntegerField(min_value=0)


def posted(request: HttpRequest) -> Any:
    """The data that binds a form, or None on a GET."""
    return request.POST if request.method == "POST" else None


@contextmanager
def errors_on(form: forms.Form) -> Iterator[None]:
    """Show a broken rule beside the form's field, keeping what was typed."""
    try:
        yield
    except ValidationError as error:
        form.add_error(None, error)


@contextmanager
def errors_as_notices(request: HttpRequest) -> Iterator[None]:
    """Show a broken rule as a notice, for a button that has no field."""
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
