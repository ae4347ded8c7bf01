"""Moderation in the Django admin: held and reported runs, and suspensions."""

from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from accounts import pupils
from accounts.admin import PlayerAdmin, note_on_pupils, seen_in_admin
from accounts.models import Player
from accounts.visitors import signed_in
from leaderboard import moderation
from leaderboard.models import Report, Run
from leaderboard.replays import replay_for
from play.players.deletion import delete_account
from puzzles import catalogue, registry
from puzzles.engine.errors import RefusalError
from puzzles.templatetags.puzzles import duration

admin.site.unregister(Player)


@admin.register(Player)
class ModeratedPlayerAdmin(PlayerAdmin):
    actions = (*PlayerAdmin.actions, "suspend", "lift_suspension")  # type: ignore[assignment]

    @admin.action(description="Suspend, and take off every board", permissions=["change"])
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            if player == request.user or not self.has_change_permission(request, player):
                self.message_user(request, f"You cannot suspend {player}.", messages.ERROR)
                continue
            moderation.suspend(player)
            self.log_change(request, player, "Suspended.")
            self.message_user(request, f"{player} is suspended.")

    @admin.action(description="Lift suspension", permissions=["change"])
    def lift_suspension(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            if self.has_change_permission(request, player):
                moderation.lift_suspension(player)
                self.log_change(request, player, "Lifted the suspension.")
                self.message_user(request, f"{player} is back on the boards.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Runs cannot be deleted one by one, but they go with their player."""
        listed, counts, _permissions_needed, protected = super().get_deleted_objects(objs, request)
        if not signed_in(request).is_superuser:
            listed = [str(player) for player in objs]  # What goes with a teacher names pupils.
        for owner in objs:
            listed += note_on_pupils(pupils.owned_by(owner))
        return listed, counts, set(), protected

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Without the admin's one transaction, which would hold SQLite's lock throughout."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            delete_account(player)


class QueueFilter(admin.SimpleListFilter):
    title = "need for a ruling"
    parameter_name = "queue"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("waiting", "Held or reported"), ("reported", "Reported")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Run]) -> QuerySet[Run]:
        reported = Q(pk__in=Report.objects.values("run"))
        conditions = {"waiting": reported | Q(status=Run.Status.HELD), "reported": reported}
        return queryset.filter(conditions.get(self.value() or "", Q()))


class ReportInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Report
    readonly_fields = ("reporter", "note", "made_at")
    can_delete = False
    extra = max_num = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).filter(seen_in_admin(request, "reporter__"))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True  # Shown only on a run, to those who may see the run.


@admin.register(Run)
class RunAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Read-only but for rulings, which go through the same judge as every finish."""

    list_display = ("id", "player", "puzzle", "time", "status", "doubt", "reported", "finished_at")
    list_filter = (QueueFilter, "status")
    list_select_related = ("player", "puzzle")
    search_fields = ("=id", "player__username")
    search_help_text = "A player’s name, a run’s id, or a puzzle’s code or link."
    ordering = ("-finished_at",)
    show_full_result_count = False
    actions = ("restore", "remove")
    inlines = (ReportInline,)
    fields = readonly_fields = (
        "player", "puzzle", "status", "reason", "ruling", "doubt", "time", "log_ms", "server_ms",
        "opened_at", "started_at", "finished_at",
    )  # fmt: skip
    change_form_template = "play/admin_run.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Run]:
        finished = (
            super()
            .get_queryset(request)
            .filter(seen_in_admin(request, "player__"), finished_at__isnull=False)
        )
        return finished.defer("log", "puzzle__content").prefetch_related("reports")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Run], search_term: str
    ) -> tuple[QuerySet[Run], bool]:
        """Only a whole code matches, or a search could spell out a sealed one."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        with suppress(RefusalError):
            if search_term and (stored := catalogue.find_stored(search_term)):
                found |= queryset.filter(puzzle=stored)
        return found, has_duplicates

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(ordering="time_ms")
    def time(self, run: Run) -> str:
        return duration(run.time_ms or 0)

    @admin.display(description="Reports")
    def reported(self, run: Run) -> int:
        return len(run.reports.all())

    @admin.action(description="Restore, and dismiss any reports", permissions=["change"])
    def restore(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        for run in runs:
            self._rule(request, run, Run.Ruling.RESTORED)

    @admin.action(description="Remove from the board", permissions=["change"])
    def remove(self, request: HttpRequest, runs: QuerySet[Run]) -> None:
        for run in runs:
            self._rule(request, run, Run.Ruling.REMOVED)

    def _rule(self, request: HttpRequest, run: Run, ruling: Run.Ruling) -> None:
        moderation.rule(run, ruling)
        self.log_change(request, run, f"{ruling.label}.")
        self.message_user(request, f"{run} is now {run.status}.")

    def save_model(self, request: HttpRequest, obj: Run, form: Any, change: bool) -> None:
        """The form has no fields, only a button for each ruling."""
        if (ruling := request.POST.get("ruling")) in Run.Ruling.values:
            self._rule(request, obj, Run.Ruling(str(ruling)))

    def response_change(self, request: HttpRequest, obj: Run) -> HttpResponse:
        return redirect(request.get_full_path())

    def get_urls(self) -> list[URLPattern]:
        watch = self.admin_site.admin_view(require_POST(self.watch))
        return [
            path("<id:run_id>/watch/", watch, name="leaderboard_run_watch"),
            *super().get_urls(),
        ]

    def watch(self, request: HttpRequest, run_id: str) -> HttpResponse:
        """Staff play too, so for them as well a replay is a reveal, and a seal holds."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        run = get_object_or_404(self.get_queryset(request), pk=run_id)
        context = {
            "run": run,
            "replay": replay_for(signed_in(request), run),
            "site": registry.site_named(run.puzzle.kind),
        }
        return render(request, "play/admin_replay.html", context)
