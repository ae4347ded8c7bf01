from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import language
from accounts.visitors import player_of
from i18n import languages


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """The switch in the footer. It leads back to the page that it was on."""
    pages = (request.POST.get("next", ""), request.headers.get("Referer", ""))
    hosts = {request.get_host()}
    back = next((url for url in pages if url_has_allowed_host_and_scheme(url, hosts)), "/")
    response = HttpResponseRedirect(back)
    if chosen := languages.spoken(request.POST.get("language", "")):
        language.remember_in(response, chosen)
        if player := player_of(request):
            language.choose(player, chosen)
    else:
        messages.error(request, _("The site does not speak that language. Pick one from the list."))
    return response
