"""The part of allauth that the site uses, under allauth's own route names."""

from allauth.account import views as allauth
from django.urls import path, re_path

from accounts.pupils import not_for_pupils
from accounts.signin import card_views, views
from accounts.signin.crowds import limited

sign_up = limited(views.SignUpView.as_view(), "signup", posts_a_minute=300)
ask_for_reset = limited(views.ask_for_reset, "ask-for-reset", posts_a_minute=100)
reset = limited(allauth.password_reset_from_key, "reset", posts_a_minute=300)

urlpatterns = [
    path("signup/", sign_up, name="account_signup"),
    path("login/", views.SignInView.as_view(), name="account_login"),
    path("card/", card_views.type_card, name="card-sign-in"),
    path("card/<slug:key>/", card_views.scan_card, name="card"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path(
        "password/change/", not_for_pupils(allauth.password_change), name="account_change_password"
    ),
    path("password/set/", not_for_pupils(allauth.password_set), name="account_set_password"),
    path("password/reset/", ask_for_reset, name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)/$",
        reset,
        name="account_reset_password_from_key",
    ),
]
