from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone

from accounts import circles
from accounts.models import Player
from leaderboard.challenges import creating, invitations
from leaderboard.models import Challenge
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import AnyKind

_MODES = {
    Challenge.Mode.OPEN: "Open: anyone can look first and try again, guests too",
    Challenge.Mode.SEALED: "Sealed: nobody sees it beforehand, and each player has one attempt",
    Challenge.Mode.FOG: "Fog: sealed, and you see only what you have come near (best when large)",
}
_HOURS = {1: "An hour", 24: "A day", 72: "3 days", 168: "7 days", 720: "30 days"}


class InviteForm(forms.Form):
    friends = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    invite = forms.CharField(
        label="Players by name",
        help_text="Put commas between names.",
        required=False,
        max_length=4000,
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )
    group = forms.TypedChoiceField(
        label="A whole group", required=False, coerce=int, empty_value=None
    )

    def __init__(self, sender: Player, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.sender = sender
        friends = [(friend.username, friend.username) for friend in circles.friends_of(sender)]
        groups = [(group.pk, group.name) for group in circles.owned_groups(sender)]
        self._offer("friends", friends)
        self._offer("group", [("", "No group"), *groups] if groups else [])

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        if choices and isinstance(field, forms.ChoiceField):
            field.choices = choices
        else:
            del self.fields[name]

    def invitees(self) -> set[Player]:
        data = self.cleaned_data
        names = [*data.get("friends", []), *data["invite"].replace(",", " ").split()]
        return invitations.find_invitees(self.sender, names, data.get("group"))

    def show(self, refusal: RefusalError) -> None:
        self.add_error(refusal.field if refusal.field in self.fields else None, refusal.detail)


class ChallengeForm(InviteForm):
    field_order = ["mode"]

    mode = forms.ChoiceField(widget=forms.RadioSelect, initial=Challenge.Mode.SEALED)
    hours = forms.TypedChoiceField(
        label="Deadline in", choices=list(_HOURS.items()), coerce=int, initial=168
    )

    def __init__(self, sender: Player, kind: AnyKind, data: Any = None, **kwargs: Any) -> None:
        super().__init__(sender, data, **kwargs)
        self._offer("mode", [(mode.value, _MODES[mode]) for mode in creating.modes_for(kind)])

    def terms(self) -> creating.Terms:
        deadline = timezone.now() + timedelta(hours=self.cleaned_data["hours"])
        return creating.Terms(self.invitees(), deadline)
