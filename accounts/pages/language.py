from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import language
from accounts.visitors import player_of
from i18n import languages

FOLLOW_BROWSER = "browser"


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """The switch in the footer and on the account page. It leads back to where it was."""
    pages = (request.POST.get("next", ""), request.headers.get("Referer", ""))
    hosts = {request.get_host()}
    back = next((url for url in pages if url_has_allowed_host_and_scheme(url, hosts)), "/")
    response = HttpResponseRedirect(back)
    asked, chosen = request.POST.get("language", ""), ""
    if asked == FOLLOW_BROWSER:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
    elif chosen := languages.spoken(asked) or "":
        language.remember_in(response, chosen)
    else:
        messages.error(request, _("The site does not speak that language. Pick one from the list."))
        return response
    if player := player_of(request):
        language.choose(player, chosen)
    return response
