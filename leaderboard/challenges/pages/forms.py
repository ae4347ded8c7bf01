from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone

from accounts import circles, groups
from accounts.models import Player, PlayerGroup
from i18n.alphabet import in_order
from i18n.messages import counted_phrase, phrase
from leaderboard.challenges import creating, invitations
from leaderboard.models import Challenge
from leaderboard.models.challenges import MAX_TITLE_LENGTH
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import AnyKind

_MODES = {
    Challenge.Mode.OPEN: phrase("Open: anyone can look first and try again, guests too"),
    Challenge.Mode.SEALED: phrase(
        "Sealed: nobody sees it beforehand, and each player has one attempt"
    ),
    Challenge.Mode.FOG: phrase(
        "Fog: sealed, and you see only what you have come near (best when large)"
    ),
}
_DAY = 24 * 60
_MINUTES = {
    **{n: counted_phrase("%(count)s minute", "%(count)s minutes", n) for n in (5, 10, 15, 30)},
    60: phrase("An hour"),
    _DAY: phrase("A day"),
    **{n * _DAY: counted_phrase("%(count)s day", "%(count)s days", n) for n in (3, 7, 30)},
}


class InviteForm(forms.Form):
    friends = forms.MultipleChoiceField(
        label=phrase("Friends"), required=False, widget=forms.CheckboxSelectMultiple
    )
    invite = forms.CharField(
        label=phrase("Players by name"),
        help_text=phrase("Put commas between names."),
        required=False,
        max_length=4000,
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )
    group = forms.TypedChoiceField(
        label=phrase("A whole group"), required=False, coerce=int, empty_value=None
    )
    members_only = forms.BooleanField(
        label=phrase("Only the group’s members can play"), required=False
    )

    def __init__(self, sender: Player, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.sender = sender
        names = circles.friends_of(sender).values_list("username", flat=True)
        friends = [(name, name) for name in in_order(names)]
        taught = [(group.pk, group.name) for group in in_order(groups.taught_by(sender))]
        self._offer("friends", friends)
        self._offer("group", [("", phrase("No group")), *taught] if taught else [])
        if "group" not in self.fields:
            del self.fields["members_only"]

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

    def chosen_group(self) -> PlayerGroup | None:
        return invitations.find_group(self.sender, self.cleaned_data.get("group"))

    def show(self, refusal: RefusalError) -> None:
        self.add_error(refusal.field if refusal.field in self.fields else None, refusal.detail)


class ChallengeForm(InviteForm):
    field_order = ["title", "mode"]

    title = forms.CharField(
        label=phrase("Title (optional)"), required=False, max_length=MAX_TITLE_LENGTH
    )
    mode = forms.ChoiceField(
        label=phrase("Mode"), widget=forms.RadioSelect, initial=Challenge.Mode.SEALED
    )
    not_playing = forms.BooleanField(label=phrase("I am not playing"), required=False)
    minutes = forms.TypedChoiceField(
        label=phrase("Deadline in"), choices=list(_MINUTES.items()), coerce=int, initial=7 * _DAY
    )

    def __init__(self, sender: Player, kind: AnyKind, data: Any = None, **kwargs: Any) -> None:
        super().__init__(sender, data and _in_minutes(data), **kwargs)
        self._offer("mode", [(mode.value, _MODES[mode]) for mode in creating.modes_for(kind)])

    def terms(self) -> creating.Terms:
        data = self.cleaned_data
        return creating.Terms(
            invitees=self.invitees(),
            deadline=timezone.now() + timedelta(minutes=data["minutes"]),
            title=data["title"],
            creator_plays=not data["not_playing"],
            group=self.chosen_group(),
            members_only=data.get("members_only", False),
        )


def _in_minutes(data: Any) -> Any:
    """A deadline may also be sent as `hours`."""
    minutes = {str(each // 60): each for each in _MINUTES if each >= 60}.get(data.get("hours"))
    if minutes:
        data = data.copy()
        data["minutes"] = str(minutes)
    return data
