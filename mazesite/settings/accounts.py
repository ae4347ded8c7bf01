"""Signing up and in, and e-mail."""

from urllib.parse import urlsplit

from mazesite.settings.environment import SITE_URL, env
from mazesite.settings.services import read_email_url

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["accounts.signin.backend.NameBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ["MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity"]
]
PASSWORD_HASHERS = ["accounts.signin.hashing.ClassroomHasher"]
SESSION_ENGINE = "accounts.sessions"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "accounts.signin.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.signin.forms.SignInForm",
    "signup": "accounts.signin.forms.SignUpForm",
    "change_password": "accounts.signin.forms.ChangePasswordForm",
    "set_password": "accounts.signin.forms.SetPasswordForm",
    "reset_password": "accounts.signin.forms.AskForResetForm",
    "reset_password_from_key": "accounts.signin.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# An address is only for resets and opted-in news, and a parent's may serve several children.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_RATE_LIMITS = {
    # One address may be a whole school. See accounts.signin.crowds instead.
    "signup": None,
    "reset_password_from_key": None,
    "reset_password": "5/h/key",
    "change_password": "10/m/user",
    "manage_email": "10/h/user",
    # With these, one pupil could lock out the rest. See accounts.signin.guessing instead.
    "login": None,
    "login_failed": None,
}

#: Whether signing up takes a friend's or a group's invitation link.
INVITE_ONLY = env.bool("INVITE_ONLY", False)

HAS_MAIL_SERVER = bool(env.str("EMAIL_URL", ""))
if HAS_MAIL_SERVER:
    globals().update(read_email_url(env.str("EMAIL_URL")))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or f"mazesite@{urlsplit(SITE_URL).hostname}"
