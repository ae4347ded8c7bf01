"""These forms only show their fields. `hosting` and `members` check the values."""

from typing import Any

from django import forms

from accounts import groups
from accounts.models import Player
from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import FlagOption
from puzzles.forms import field_for
from rooms import nicknames
from rooms.options import FOG, OWN_LEVELS, PODIUM_ONLY, ROOM_OPTIONS, ROUNDS, TIME_LIMIT

_MINUTES = (1, 2, 3, 5, 10, 15, 20, 30, 60)


class _ShowingForm(forms.Form):
    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)

    def show(self, refusal: RefusalError) -> None:
        self.add_error(refusal.field if refusal.field in self.fields else None, refusal.detail)


class RoomForm(_ShowingForm):
    def __init__(self, host: Player, kind: AnyKind, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        offered = (each for each in ROOM_OPTIONS if each is not FOG or kind.in_fog())
        self.fields.update({option.name: field_for(option) for option in offered})
        counts = range(ROUNDS.least, ROUNDS.most + 1)
        self.fields[ROUNDS.name].widget = forms.Select(choices=[(n, n) for n in counts])
        limit = self.fields[TIME_LIMIT.name]
        limit.label = phrase("Time for each round")
        limit.widget = forms.Select(
            choices=[
                (60 * minutes, counted_phrase("%(count)s minute", "%(count)s minutes", minutes))
                for minutes in _MINUTES
            ]
        )
        del self.fields[OWN_LEVELS.name]  # A class has a form of its own, which sets them too.
        podium_only = self.fields.pop(PODIUM_ONLY.name)
        if taught := [(group.pk, group.name) for group in groups.taught_by(host)]:
            self.fields["group"] = forms.CharField(
                label=phrase("Invite a group"),
                required=False,
                widget=forms.Select(choices=[("", phrase("No group")), *taught]),
            )
            self.fields[PODIUM_ONLY.name] = podium_only

    def flags(self) -> dict[str, bool]:
        """A box that is not ticked is not sent, and must not take its default."""
        return {
            option.name: option.name in self.data
            for option in ROOM_OPTIONS
            if isinstance(option, FlagOption)
        }


class JoinForm(_ShowingForm):
    pin = forms.CharField(
        label=phrase("PIN"),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "class": "pin"}),
    )
    nickname = forms.CharField(
        label=phrase("Your nickname"),
        required=False,
        widget=forms.TextInput(
            {"maxlength": nicknames.MAX_LENGTH, "autocomplete": "off", "enterkeyhint": "go"}
        ),
    )

    def __init__(self, data: Any = None, *, pin: bool, nickname: bool, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        for name, is_asked in (("pin", pin), ("nickname", nickname)):
            if not is_asked:
                del self.fields[name]
        for field in list(self.fields.values())[:1]:
            field.widget.attrs["autofocus"] = True
