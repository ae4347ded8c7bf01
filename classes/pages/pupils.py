"""The teacher's pages for a class's pupils, their cards and its teachers."""

import hashlib
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts import groups, invitations, pupils
from accounts.cards import Card
from accounts.models import Player, PlayerGroup
from accounts.models.groups import MAX_GROUP_NAME_LENGTH
from accounts.pages.forms import errors_as_notices, errors_on, posted
from accounts.visitors import signed_in
from classes import card_sheets, roster
from classes.engine import class_lists, names
from i18n import languages
from i18n.alphabet import in_order
from i18n.messages import phrase, phrase_in_context
from play.players import export
from puzzles import slow_work
from puzzles.engine.errors import OptionError, RefusalError
from puzzles.uploads.box import ListBox, read_box

#: With more QR codes, the page would be too large to be given again after a double click.
_MOST_CODES_ON_SCREEN = 60
_UNKNOWN_ACTION = phrase("That did not work. Reload the page and try again.")


class ClassForm(forms.Form):
    name = forms.CharField(
        label=phrase("The class’s name"),
        max_length=MAX_GROUP_NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )


class ListForm(forms.Form):
    names = forms.CharField(
        label=phrase("Class list"),
        required=False,
        help_text=phrase(
            "One pupil on each line, or columns from a spreadsheet. Only the names are kept."
        ),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "dir": "auto", "wrap": "off"}),
    )


class NameForm(forms.Form):
    name = forms.CharField(
        label=phrase_in_context("of a player", "Name"), max_length=names.MAX_LENGTH
    )


@login_required
@pupils.not_for_pupils
def start_class(request: HttpRequest) -> HttpResponse:
    form = ClassForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            group = groups.create(signed_in(request), form.cleaned_data["name"])
            return redirect("pupils", group.pk)
    return render(request, "classes/new.html", {"form": form})


@login_required
@never_cache
def overview(request: HttpRequest, group_id: int) -> HttpResponse:
    """New cards are the answer itself: after a redirect they would have to wait unhashed."""
    group = groups.taught(signed_in(request), group_id)
    if request.method != "POST":
        return _overview(request, group, ListBox("names"))
    if request.POST.get("action") == "reset":
        return _show_cards(request, group, roster.reset_all(group))
    box = read_box(request, "names")
    return _overview(request, group, box) if box.problem else _take_list(request, group, box)


def _take_list(request: HttpRequest, group: PlayerGroup, box: ListBox) -> HttpResponse:
    """Only what the teacher has looked at is added. After any change they look again."""
    shown: dict[str, Any] = {"is_read": True, "has_changed": "add" in request.POST}
    try:
        reading, seen = _read_as_ticked(request, box.text)
        matches = roster.match(group, reading.entries)
        shown |= {"reading": reading, "seen": seen, "matches": matches}
        shown["has_namesakes"] = any(each.is_namesake and not each.pupil for each in matches)
        new = roster.newcomers(group, reading)
        shown |= {"new": new, "agreed": _mark("\n".join(new))}
        if new and request.POST.get("add") == shown["agreed"]:
            made = roster.add(group, reading, request.POST.get("language", ""))
            if request.POST.get("renew") and group.owner == request.user:
                invitations.renew(group)
            return _show_cards(request, group, made)
    except OptionError as error:
        shown["problem"] = error.detail
    return _overview(request, group, box, **shown)


def _read_as_ticked(request: HttpRequest, text: str) -> tuple[class_lists.Reading, str]:
    """With a mark of its columns: ticks outlast a corrected name, but not other columns."""
    reading = slow_work.run(class_lists.read_list, text)
    seen = _mark(repr([(each.number, each.heading) for each in reading.columns]))
    ticked = request.POST.getlist("columns") if request.POST.get("seen") == seen else []
    if columns := [each.number for each in reading.columns if str(each.number) in ticked]:
        reading = slow_work.run(class_lists.read_list, text, columns)
    return reading, seen


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _overview(request: HttpRequest, group: PlayerGroup, box: ListBox, **shown: Any) -> HttpResponse:
    is_owner = group.owner == request.user
    others = group.memberships.filter(player__is_pupil=False, player__is_active=True)
    context = {
        "group": group,
        "is_owner": is_owner,
        "pupils": roster.by_name(roster.all_of(group)),
        "in_class_now": groups.pupils_of(group).count(),
        "others": in_order(others.select_related("player"), lambda each: each.player.username),
        "link": invitations.link_of(group) if is_owner else None,
        "form": ListForm(initial={"names": box.text}),
        "box": box,
        "class_language": request.POST.get("language") or group.language or languages.active(),
        "in_class": pupils.MAX_IN_A_CLASS,
        "in_all": pupils.MAX_FOR_AN_OWNER,
    }
    return render(request, "classes/pupils.html", context | shown)


def _show_cards(request: HttpRequest, group: PlayerGroup, made: list[Card]) -> HttpResponse:
    if not made:
        return redirect("pupils", group.pk)
    context = {
        "group": group,
        "cards": made,
        "has_codes": len(made) <= _MOST_CODES_ON_SCREEN,
        "address": card_sheets.address(),
    }
    return render(request, "classes/cards.html", context)


@login_required
@require_POST
@sensitive_post_parameters()
def print_cards(request: HttpRequest, group_id: int) -> FileResponse:
    group = groups.taught(signed_in(request), group_id)
    keys, paper = request.POST.getlist("keys"), request.POST.get("paper", "a4")
    if not 0 < len(keys) <= pupils.MAX_IN_A_CLASS or paper not in card_sheets.PAPERS:
        raise RefusalError(_UNKNOWN_ACTION)
    return card_sheets.download_cards(group, keys, paper)


@login_required
@never_cache
def one_pupil(request: HttpRequest, group_id: int, pupil_id: int) -> HttpResponse:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    pupil = roster.find(group, pupil_id)
    if action := request.POST.get("action"):
        return _act_on(request, group, pupil, action)
    form = NameForm(posted(request), initial={"name": pupil.real_name})
    if form.is_valid():
        try:
            roster.rename(pupil, form.cleaned_data["name"])
        except OptionError as error:
            form.add_error("name", error.detail)
        else:
            messages.success(request, phrase("Saved."))
            return redirect("pupils", group.pk)
    context = {"group": group, "pupil": pupil, "form": form, "is_owner": group.owner == teacher}
    return render(request, "classes/pupil.html", context)


def _act_on(request: HttpRequest, group: PlayerGroup, pupil: Player, action: str) -> HttpResponse:
    match action:
        case "reset":
            return _show_cards(request, group, roster.reset(group, [pupil]))
        case "put-back":
            return _show_cards(request, group, [roster.put_back(group, pupil)])
        case "remove":
            groups.remove_member(signed_in(request), group.pk, pupil)
            messages.success(request, phrase("The pupil is removed from the class."))
        case "delete":
            roster.erase(signed_in(request), group.pk, pupil.pk)
            messages.success(request, phrase("The pupil’s account is deleted."))
        case _:
            raise RefusalError(_UNKNOWN_ACTION)
    return redirect("pupils", group.pk)


@login_required
@require_safe
def export_pupil(request: HttpRequest, group_id: int, pupil_id: int) -> FileResponse:
    return export.download(roster.find(groups.taught(signed_in(request), group_id), pupil_id))


@login_required
@require_POST
def change_class(request: HttpRequest, group_id: int) -> HttpResponse:
    player, name = signed_in(request), request.POST.get("name", "")
    group = groups.taught(player, group_id)
    with errors_as_notices(request):
        match request.POST.get("action"):
            case "language":
                roster.set_language(group, request.POST.get("language", ""))
            case "promote" | "demote" as action:
                groups.set_teacher(player, group_id, name, is_teacher=action == "promote")
            case "hand-over":
                groups.hand_over(player, group_id, name)
            case _:
                raise RefusalError(_UNKNOWN_ACTION)
        messages.success(request, phrase("Saved."))
    return redirect(reverse("pupils", args=[group_id], fragment="teachers" if name else None))


@login_required
def delete_class(request: HttpRequest, group_id: int) -> HttpResponse:
    player = signed_in(request)
    group = groups.owned(player, group_id)
    if request.POST.get("delete_pupils"):
        groups.disband(player, group_id, delete_pupils=True)
        messages.success(request, phrase("The class and its pupils’ accounts are deleted."))
        return redirect("groups")
    context = {"group": group, "count": group.pupils.count()}
    return render(request, "classes/delete.html", context)


@require_safe
def schools(request: HttpRequest) -> HttpResponse:
    context = {"in_class": pupils.MAX_IN_A_CLASS, "in_all": pupils.MAX_FOR_AN_OWNER}
    return render(request, "classes/schools.html", context)
