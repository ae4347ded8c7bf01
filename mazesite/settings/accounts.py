"""Signing up and in, and e-mail."""

from urllib.parse import urlsplit

from mazesite.settings.environment import SITE_URL, env

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Mazesite] "

#: Whether signing up takes a friend's or a group's invitation link.
INVITE_ONLY = env.bool("INVITE_ONLY", False)

HAS_MAIL_SERVER = bool(env.str("EMAIL_URL", ""))
if HAS_MAIL_SERVER:
    globals().update(env.email_url("EMAIL_URL"))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or f"mazesite@{urlsplit(SITE_URL).hostname}"
