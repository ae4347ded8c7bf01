"""Adding, changing, moving and removing a draft's chapters."""

from copy import deepcopy

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.visitors import signed_in
from i18n.messages import phrase
from printing.drafts import editing, forms, samples, starters
from printing.drafts.models import Draft
from printing.engine.plans import Role
from printing.forms import kind_context, kind_values
from printing.views.books import chapter_rows, frame_of, onward, step_url
from printing.views.ordering import Posted, read_posted
from printing.wishes import read_wish
from puzzles import pending_sources, registry
from puzzles.engine.errors import ConflictError, OptionError, RefusalError
from puzzles.engine.kind import Json
from puzzles.registry import KindSite

#: Stands for the key of a chapter that is not saved yet.
NEW = "new"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chapter(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    return (_save if request.method == "POST" else _show)(request, draft_id, key)


@login_required
def _show(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    saved = _saved_fields(draft, key)
    site = registry.site_named(request.GET.get("kind") or saved.get("kind"))
    fields = saved if saved.get("kind") == site.kind.name else starters.new_chapter(site)
    context = kind_context(site, forms.kind_fields(site, fields))
    context |= {"order_form": forms.ChapterForm(fields), "stamp": forms.stamp_of(saved)}
    return _page(request, draft, key, context)


def _save(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    (site, posted), stamp = _posted(request), request.POST.get("stamp", "")
    is_htmx = "HX-Request" in request.headers
    problem = None
    try:
        current = forms.stamp_of(_saved_fields(draft, key))
        if stamp not in (current, ""):
            stamp = current
            raise ConflictError(
                phrase(
                    "This chapter was changed in another tab. Save again to replace that change."
                )
            )
        if is_htmx or not (posted.box and posted.box.needs_a_look):
            fields = _read(draft, site, posted)
            if key == NEW:
                return onward(request, editing.add_chapter(draft, fields), "chapters")
            return onward(request, editing.change_chapter(draft, key, fields), "chapters")
    except RefusalError as refusal:
        problem = refusal
    context: Json = {"problem": problem, "stamp": stamp}
    if is_htmx:
        return render(request, "printing/books/chapter_problem.html", context, status=400)
    context |= kind_context(site, kind_values(site, posted.data))
    context |= {
        "order_form": forms.ChapterForm(forms.own_values(posted.data)),
        "list_box": posted.box,
    }
    return _page(request, draft, key, context)


def _page(request: HttpRequest, draft: Draft, key: str, context: Json) -> HttpResponse:
    context = frame_of(draft, "chapters") | context | {"key": key, "is_new": key == NEW}
    status = 400 if context.get("problem") else 200
    return render(request, "printing/books/chapter.html", context, status=status)


@require_POST
def preview(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    """The chapter's first and last pages of puzzles, before it is saved."""
    draft = editing.find(signed_in(request), draft_id)
    try:
        fields = deepcopy(draft.order_fields)
        keys = [each["key"] for each in draft.chapters]
        index = keys.index(key) if key in keys else len(keys)
        fields["chapters"][index : index + 1] = [_read(draft, *_posted(request))]
        wish = read_wish(draft.player, fields)
        shown = samples.preview_chapter(draft.player, wish, index, (Role.PUZZLES,) * 2)
        context: Json = {"preview": shown, "is_chapter": True}
    except RefusalError as refusal:
        context = {"problem": refusal}
    finally:
        pending_sources.discard()  # A preview's samples are not codes to keep.
    return render(request, "printing/books/preview.html", context)


@require_POST
def arrange(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    match request.POST.get("action"):
        case "up" | "down" as way:
            draft = editing.move_chapter(draft, key, -1 if way == "up" else 1)
        case "remove":
            draft = editing.remove_chapter(draft, key)
        case _:
            raise OptionError("action", phrase("A chapter can be moved up or down, or removed."))
    if "HX-Request" not in request.headers:
        return redirect(step_url(draft, "chapters"))
    context = {"draft": draft, "chapters": chapter_rows(draft), "is_update": True}
    return render(request, "printing/books/chapter_list.html", context)


def _saved_fields(draft: Draft, key: str) -> Json:
    return {} if key == NEW else editing.find_chapter(draft, key)["fields"]


def _posted(request: HttpRequest) -> tuple[KindSite, Posted]:
    return registry.site_named(request.POST.get("kind")), read_posted(request)


def _read(draft: Draft, site: KindSite, posted: Posted) -> Json:
    if posted.box and posted.box.problem:
        raise OptionError("file", posted.box.problem)
    return forms.read_chapter(draft.player, site, posted.data, posted.files)
