from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import addresses, mailing, pupils
from accounts.pages.forms import AddressForm, errors_on, posted
from accounts.signin import passwords
from accounts.visitors import signed_in
from i18n.messages import phrase


@login_required
@sensitive_post_parameters()
def overview(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = AddressForm(posted(request), initial={"email": player.email})
    if form.is_bound:
        pupils.refuse(player)
    if form.is_valid():
        with errors_on(form):
            passwords.confirm(request, player, form.cleaned_data["password"])
            addresses.change(player, form.cleaned_data["email"])
            messages.success(request, phrase("Saved."))
            return redirect("account")
    context = {"form": form, "has_mail_server": settings.HAS_MAIL_SERVER}
    return render(request, "accounts/account.html", context)


@login_required
@require_POST
def switch_email(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    if request.POST.get("wanted") != "yes":
        addresses.choose_email(player, wanted=False)
        messages.success(request, phrase("E-mail is off."))
    elif not (settings.HAS_MAIL_SERVER and player.email):
        messages.error(
            request, phrase("E-mail needs an address of yours, and a site that sends mail.")
        )
    elif not ratelimit.consume(request, action="manage_email"):
        messages.error(
            request, phrase("Several links have been sent already. Try again in an hour.")
        )
    else:
        mailing.ask_to_opt_in(player)
        messages.success(
            request,
            phrase("To turn e-mail on, open the link sent to %(address)s.", address=player.email),
        )
    return redirect("account")


def email_choice(request: HttpRequest, player_id: int, proof: str) -> HttpResponse:
    """Reached from a link in an e-mail, so it needs no signing in."""
    player = mailing.addressee(player_id, proof)
    if request.method == "POST":
        addresses.choose_email(player, wanted=request.POST.get("wanted") == "yes")
        return redirect(request.path)
    return render(request, "accounts/email_choice.html", {"addressee": player})
