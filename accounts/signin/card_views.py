"""Signing in with a pupil's card, by its QR code or by its digits."""

from http import HTTPStatus

from allauth.account.utils import get_next_redirect_url, perform_login
from django import forms
from django.contrib.auth import authenticate, logout
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts import cards, language
from accounts.models import Player
from accounts.pages.forms import errors_on, posted
from accounts.signin.forms import AS_TYPED
from accounts.signin.guessing import TOO_MANY
from accounts.visitors import player_of
from i18n import languages
from i18n.messages import phrase, phrase_in_context

#: A child must see what they type, and a shared tablet must not offer it to the next one.
_DIGITS = {**AS_TYPED, "inputmode": "numeric", "autocomplete": "off", "dir": "ltr"}


class CardForm(forms.Form):
    login = forms.CharField(
        label=phrase_in_context("a pupil's, on their card", "Login"),
        widget=forms.TextInput(_DIGITS),
    )
    password = forms.CharField(label=phrase("Password"), widget=forms.TextInput(_DIGITS))


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def type_card(request: HttpRequest) -> HttpResponse:
    form = CardForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            return _sign_in(request, _holder(request, **form.cleaned_data))
    is_held_up = form.has_error(NON_FIELD_ERRORS, TOO_MANY)
    status = HTTPStatus.TOO_MANY_REQUESTS if is_held_up else HTTPStatus.OK
    return render(request, "account/card_typed.html", {"form": form}, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def scan_card(request: HttpRequest, key: str) -> HttpResponse:
    """Cameras and chat apps open links by themselves, so it takes a press to sign in."""
    if not (found := cards.find([key])):
        return render(request, "account/card_void.html", status=HTTPStatus.NOT_FOUND)
    pupil = found[0].pupil
    language.follow(pupil)
    if request.method == "POST":
        return _sign_in(request, pupil)
    someone_else = player if (player := player_of(request)) != pupil else None
    context = {"pupil": pupil, "someone_else": someone_else}
    response = render(request, "account/card_scanned.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


def _holder(request: HttpRequest, login: str, password: str) -> Player:
    typed = cards.as_printed(login, password)
    player = typed and authenticate(request, username=typed.login, password=typed.password)
    if not isinstance(player, Player):
        raise ValidationError(phrase("Those numbers do not match. Look at your card again."))
    return player


def _sign_in(request: HttpRequest, pupil: Player) -> HttpResponse:
    if player_of(request) not in (None, pupil):
        logout(request)  # As if they had pressed "Not me", which also takes them out of a race.
    response: HttpResponse = perform_login(
        request, pupil, redirect_url=get_next_redirect_url(request)
    )
    # The device is likely shared, so closing the browser signs the pupil out.
    request.session.set_expiry(0)
    if pupil.language and not languages.chosen_in(request):
        # After "Not me", the next child must be able to read the page too.
        language.remember_in(response, pupil.language)
    return response
