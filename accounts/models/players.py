from collections.abc import Callable, Collection
from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Coalesce, NullIf
from django.utils.functional import lazystr
from django.utils.translation import gettext_lazy

from accounts import names
from accounts.links import new_link_key
from i18n.messages import phrase

NAME_TAKEN = phrase("That name is taken, or looks too like one that is. Choose another.")
MAX_REAL_NAME_LENGTH = 100


def shown_name(via: str = "") -> Coalesce:
    """`Player.shown_name` in a query. `via` is the path to the player, such as `player__`."""
    return Coalesce(NullIf(f"{via}real_name", models.Value("")), f"{via}username")


class NameKeyField(models.TextField):
    """Follows the name on every write. Unlike `save`, this holds for `bulk_create` too."""

    KEYS: ClassVar[dict[str, Callable[[str], str]]] = {
        "name_key": names.name_key,
        "name_shape": names.name_shape,
    }

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = self.KEYS[self.name](model_instance.username)
        setattr(model_instance, self.name, key)
        return key


class PlayerManager(UserManager["Player"]):
    def named_like(self, typed: str) -> models.QuerySet["Player"]:
        """Those whose name could be taken for this one."""
        name = names.tidy_name(typed)
        if not name.isprintable() or len(name) > names.MAX_NAME_LENGTH * 4:
            return self.none()
        return self.filter(
            models.Q(username=name)
            | models.Q(name_key=names.name_key(name))
            | models.Q(name_shape=names.name_shape(name))
        )

    def get_by_natural_key(self, username: str | None) -> "Player":
        """The closest name. Signing in and `createsuperuser` both look players up here."""
        name = names.tidy_name(username or "")
        key = names.name_key(name)
        alike = sorted(self.named_like(name), key=lambda p: (p.username != name, p.name_key != key))
        if not alike:
            raise self.model.DoesNotExist
        return alike[0]


class Player(AbstractUser):
    """Someone with an account. A suspended player is not active.

    A pupil's account was made by a teacher. Their `username` is a random login.
    """

    username = models.CharField(
        gettext_lazy("name"),
        max_length=names.MAX_NAME_LENGTH,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": lazystr(NAME_TAKEN)},
    )
    name_key = NameKeyField(unique=True, editable=False)
    name_shape = NameKeyField(unique=True, editable=False)
    invitation_key = models.CharField(
        max_length=24, unique=True, default=new_link_key, editable=False
    )
    wants_email = models.BooleanField("gets the inbox by e-mail", default=False)
    language = models.CharField(
        max_length=20, blank=True, default="", help_text="If empty, it follows the browser."
    )
    browser_language = models.CharField(
        max_length=20, blank=True, default="", help_text="At the last sign-in. It is for e-mail."
    )
    # This outlasts the class, so a pupil stays private while their rows are being erased.
    is_pupil = models.BooleanField(default=False, db_default=False, editable=False)
    pupil_of = models.ForeignKey(
        "PlayerGroup", models.SET_NULL, null=True, editable=False, related_name="pupils"
    )
    real_name = models.CharField(
        max_length=MAX_REAL_NAME_LENGTH, default="", db_default="", editable=False
    )
    #: A keyed hash of the name in the class list, which finds a pupil there after a renaming.
    listed_as = models.CharField(max_length=64, default="", db_default="", editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = "player"

    def __str__(self) -> str:
        return self.shown_name

    def save(self, **options: Any) -> None:
        if "username" in (fields := options.get("update_fields") or ()):
            options["update_fields"] = {*fields, *NameKeyField.KEYS}
        super().save(**options)

    def get_absolute_url(self) -> str:
        # Profiles belong to a higher layer, so this one cannot count on their route's name.
        return f"/players/{quote(self.username, safe='')}/"

    @property
    def shown_name(self) -> str:
        """What to call them, for a reader who may see them at all."""
        return self.real_name or self.username

    def validate_unique(self, exclude: Collection[str] | None = None) -> None:
        rivals = Player.objects.named_like(self.username).exclude(pk=self.pk)
        if "username" not in (exclude or ()) and rivals.exists():
            raise ValidationError({"username": NAME_TAKEN})
        super().validate_unique(exclude)

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return names.tidy_name(username)
