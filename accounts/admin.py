from typing import Any

from allauth.account import admin as allauth_admin
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse

from accounts import addresses, privacy
from accounts.models import ApiToken, Player, PlayerGroup
from accounts.signin.passwords import reset_link

# A player's address is on their own page; allauth's copy of it decides nothing.
admin.site.unregister(allauth_admin.EmailAddress)

_POWERS = ("is_staff", "is_superuser", "groups", "user_permissions")


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    search_fields = ("username", "email")
    # Suspending has to reach the boards too, so it is an action and not a tick box.
    readonly_fields = ("is_active", "wants_email", "last_login", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", *readonly_fields)}),
        ("Powers", {"fields": _POWERS}),
    )
    actions = ("make_reset_links",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(seen_in_admin(request))

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        fixed = tuple(super().get_readonly_fields(request, obj))
        return fixed if _is_superuser(request) else fixed + _POWERS

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A teacher who may reset pupils' passwords must not reach an admin's that way."""
        is_peer = obj is not None and (obj.is_staff or obj.is_superuser)
        allowed = super().has_change_permission(request, obj)
        return allowed and (_is_superuser(request) or not is_peer)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if "email" in form.changed_data:
            addresses.forget_old_address(obj)
        super().save_model(request, obj, form, change)

    @admin.action(description="Make password reset links", permissions=["change"])
    def make_reset_links(self, request: HttpRequest, players: QuerySet[Player]) -> TemplateResponse:
        links = {}
        for player in players:
            if self.has_change_permission(request, player):
                links[player] = reset_link(player)
                self.log_change(request, player, "Made a password reset link.")
            else:
                self.message_user(request, f"Only a superuser can reset {player}.", messages.ERROR)
        context = {**self.admin_site.each_context(request), "title": "Password reset links"}
        return TemplateResponse(request, "accounts/reset_links.html", {**context, "links": links})


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_superuser


def seen_in_admin(request: HttpRequest, via: str = "") -> Q:
    """Staff may be another class's teachers, so only a superuser sees every pupil."""
    return Q() if _is_superuser(request) else privacy.seen_by(request.user, via)


def note_on_pupils(pupils: QuerySet[Player]) -> list[str]:
    """For the page that confirms a deletion, which follows only cascades by itself."""
    count = pupils.count()
    return [f"Pupils’ accounts, with all their results: {count}"] if count else []


class _MadeByPlayers(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(PlayerGroup)
class PlayerGroupAdmin(_MadeByPlayers):
    list_display = ("name", "owner", "created_at")
    search_fields = ("name", "owner__username")
    readonly_fields = ("owner", "members", "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[PlayerGroup]:
        hidden = Player.objects.filter(pupil_of__isnull=False).exclude(seen_in_admin(request))
        groups = super().get_queryset(request)
        return groups if _is_superuser(request) else groups.exclude(pupils__in=hidden)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed, *rest = super().get_deleted_objects(objs, request)
        return [*listed, *note_on_pupils(Player.objects.filter(pupil_of__in=objs))], *rest


@admin.register(ApiToken)
class ApiTokenAdmin(_MadeByPlayers):
    list_display = readonly_fields = ("name", "player", "ending", "created_at", "last_used_at")
    search_fields = ("player__username",)
