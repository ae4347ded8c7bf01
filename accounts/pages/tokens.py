from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import tokens
from accounts.links import full_url
from accounts.pages.forms import TokenForm, errors_on, posted
from accounts.pupils import not_for_pupils
from accounts.visitors import signed_in
from i18n.messages import phrase


@login_required
@not_for_pupils
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form, secret = TokenForm(posted(request)), None
    if form.is_valid():
        # No redirect follows: the secret would have to wait in the session, unhashed.
        with errors_on(form):
            _, secret = tokens.create(player, form.cleaned_data["name"])
            form = TokenForm()
    context = {"form": form, "secret": secret, "tokens": player.api_tokens.all()}
    return render(request, "accounts/tokens.html", {**context, "api": full_url("/api/v1/")})


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke(signed_in(request), token_id)
    messages.success(request, phrase("The token is revoked."))
    return redirect("tokens")
