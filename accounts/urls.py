from django.urls import include, path
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView

from accounts.pages import account, friends, groups, inbox, language, tokens

urlpatterns = [
    path("accounts/", account.overview, name="account"),
    path("accounts/", include("accounts.signin.urls")),
    path("accounts/email/", account.switch_email, name="email-switch"),
    path("accounts/email/<int:player_id>/<slug:proof>/", account.email_choice, name="email-choice"),
    path("accounts/tokens/", tokens.overview, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", tokens.revoke, name="token-revoke"),
    # Short, because children copy it from their cards.
    path(
        "card/", require_safe(RedirectView.as_view(pattern_name="card-sign-in")), name="card-door"
    ),
    path("language/", language.switch, name="language"),
    path("friends/", friends.overview, name="friends"),
    path("friends/change/", friends.change, name="friend-change"),
    path("friends/link/", friends.renew_link, name="invitation-renew"),
    path("invite/<slug:key>/", friends.invitation, name="invitation"),
    path("groups/", groups.overview, name="groups"),
    path("groups/<int:group_id>/", groups.group, name="group"),
    path("groups/<int:group_id>/link/", groups.renew_link, name="group-renew"),
    path("groups/<int:group_id>/remove/", groups.remove_member, name="group-remove"),
    path("groups/<int:group_id>/delete/", groups.disband, name="group-delete"),
    path("join/<slug:key>/", groups.invitation, name="group-invitation"),
    path("inbox/", inbox.overview, name="inbox"),
    path("inbox/read/", inbox.mark_read, name="inbox-read"),
]
