"""The forms that set a task, homework or a live race. `assigning` checks what they send."""

from datetime import datetime, time, timedelta
from datetime import timezone as zone
from typing import Any

from django import forms
from django.utils import timezone

from accounts.models import Player, PlayerGroup
from classes import levels
from classes.assigning import Terms
from classes.models import EACH, MOST_OFFSET, OWN
from i18n import languages
from i18n.messages import phrase
from leaderboard.featured import FIRST_LEVEL, LEVELS
from leaderboard.models.challenges import MAX_TITLE_LENGTH
from printing.engine.options import PAPER
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.forms import field_for
from rooms.forms import RoomForm
from rooms.options import FRIENDLY_NAMES, PODIUM_ONLY

_DAYS_FOR_A_TASK, _DAYS_FOR_HOMEWORK = 1, 7
_OF_A_PUPIL = "level-"


class _WallClockField(forms.DateTimeField):
    """The time as typed, which Django would take to be in the server's zone."""

    def to_python(self, value: Any) -> datetime | None:
        moment = super().to_python(value)
        return moment and moment.replace(tzinfo=None)


class LevelForm(forms.Form):
    """One level, a level for each pupil, or neither."""

    # A kind may have an option called `level`, and its fields are in the same <form>.
    task_level = forms.ChoiceField(
        label=phrase("Level"),
        widget=forms.RadioSelect,
        choices=[
            *LEVELS.items(),
            (EACH, phrase("A level for each pupil")),
            (OWN, phrase("Choose the options myself")),
        ],
    )
    labels = LEVELS

    def __init__(self, group: PlayerGroup, data: Any = None) -> None:
        last = group.tasks.exclude(level=OWN).values_list("level", flat=True).first()
        super().__init__(data, label_suffix="", initial={"task_level": last or FIRST_LEVEL})
        self.language = group.language or languages.active()
        self._placed = levels.levels_of(group)

    def pupils(self) -> list[tuple[str, str, str]]:
        """Each pupil's name, field and level."""
        names = levels.names_of(self._placed)
        return [
            (names[player], name := f"{_OF_A_PUPIL}{player.pk}", self.data.get(name, level))
            for player, level in self._placed.items()
        ]

    @property
    def level(self) -> str:
        return str(self.cleaned_data["task_level"])

    @property
    def levels(self) -> dict[str, str]:
        """By pupils' ids, if each has their own."""
        chosen = {name.removeprefix(_OF_A_PUPIL): level for _, name, level in self.pupils()}
        return chosen if self.level == EACH else {}


class RaceForm(RoomForm):
    def __init__(self, host: Player, group: PlayerGroup, kind: AnyKind, data: Any = None) -> None:
        hidden = group.rooms.values_list("podium_only", flat=True).first()
        super().__init__(host, kind, data, initial={"host_plays": False, "podium_only": hidden})
        # The group is settled, and a class's room admits no guests.
        del self.fields["group"], self.fields[FRIENDLY_NAMES.name]


class TaskForm(forms.Form):
    task_title = forms.CharField(
        label=phrase("Title (optional)"), required=False, max_length=MAX_TITLE_LENGTH
    )
    due = _WallClockField(
        label=phrase("Due date"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )
    #: `zone.js` fills it in. Without it, the due date is in UTC.
    utc_offset = forms.IntegerField(
        required=False, min_value=-MOST_OFFSET, max_value=MOST_OFFSET, widget=forms.HiddenInput
    )

    def __init__(self, group: PlayerGroup, data: Any = None, *, is_homework: bool) -> None:
        super().__init__(data, label_suffix="")
        self.is_homework = is_homework
        days = _DAYS_FOR_HOMEWORK if is_homework else _DAYS_FOR_A_TASK
        if not self.is_bound:
            self.fields["due"].widget.attrs["data-days-ahead"] = days
        raced = group.tasks.filter(is_homework=False).values_list("podium_only", flat=True)
        self.initial = {
            "due": datetime.combine(timezone.now() + timedelta(days=days), time(23, 59)),
            "podium_only": raced.first(),
        }
        own = PAPER if is_homework else PODIUM_ONLY
        self.fields[own.name] = field_for(own)

    def terms(self, level_form: LevelForm) -> Terms:
        data = self.cleaned_data
        return Terms(
            due=data["due"].replace(tzinfo=zone(timedelta(minutes=data["utc_offset"] or 0))),
            level=level_form.level,
            levels=level_form.levels,
            title=data["task_title"],
            podium_only=data.get("podium_only", False),
            is_homework=self.is_homework,
            paper=data.get("paper") or None,
        )

    def show(self, refusal: RefusalError) -> None:
        field = "task_title" if refusal.field == "title" else refusal.field
        self.add_error(field if field in self.fields else None, refusal.detail)
