"""Adding, changing, moving and removing a draft's chapters."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.visitors import signed_in
from i18n.messages import phrase
from printing.drafts import editing, forms, keeping, samples, starters
from printing.drafts.models import Draft
from printing.engine.options import MOST_CHAPTERS
from printing.engine.plans import Role
from printing.forms import CODES_BOX, kind_context, kind_values
from printing.views.books import chapter_rows, frame_of, onward, step_url
from printing.views.ordering import Posted, read_posted, reading_of
from puzzles import pending_sources, registry
from puzzles.engine.errors import ConflictError, OptionError, RefusalError
from puzzles.engine.kind import Json
from puzzles.registry import KindSite

#: Stands for the key of a chapter that is not saved yet.
NEW = "new"
_FULL = phrase("A book can have %(most)s chapters. Remove one first.", most=MOST_CHAPTERS)
_CHANGED = phrase("This chapter was changed in another tab. Save again to replace that change.")
_REMOVED = phrase("This chapter was removed in another tab. Save again to add it as a new one.")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chapter(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    return (_save if request.method == "POST" else _show)(request, draft_id, key)


@login_required
def _show(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    if key == NEW and len(draft.chapters) >= MOST_CHAPTERS:
        messages.warning(request, _FULL)
        return redirect(step_url(draft, "chapters"))
    saved = {} if key == NEW else draft.chapter(key)["fields"]
    site, typed = _asked_site(request, saved), None
    if key == NEW:
        fields = starters.new_chapter(site, like=draft.chapters[-1]["fields"])
    elif saved.get("kind") == (site and site.kind.name):
        fields, typed = saved, draft.chapter(key).get("typed")
    else:
        fields = starters.recast(saved, site)
    context = kind_context(site, typed or forms.kind_fields(site, fields)) if site else {}
    context |= {"order_form": forms.ChapterForm(fields), "stamp": forms.stamp_of(saved)}
    return _page(request, draft, key, context)


def _asked_site(request: HttpRequest, saved: Json) -> KindSite | None:
    """None asks for a list of codes, as `?code=` does on the quick form."""
    if "code" in request.GET or ("codes" in saved and not request.GET.get("kind")):
        return None
    return registry.site_named(request.GET.get("kind") or saved.get("kind"))


def _save(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    posted, saved = read_posted(request), _saved_fields(draft, key)
    is_htmx = "HX-Request" in request.headers
    stamp, problem = forms.stamp_of(saved), None
    try:
        if request.POST.get("stamp", "") not in (stamp, ""):
            raise ConflictError(_CHANGED if saved else _REMOVED)
        if is_htmx or not (posted.box and posted.box.needs_a_look):
            fields = _read(draft, posted, saved)
            typed = forms.typed_values(posted.site, posted.data) if posted.site else None
            edited = editing.save_chapter(draft, key if saved else None, fields, typed)
            return onward(request, edited, "chapters")
    except RefusalError as refusal:
        problem = refusal
    context: Json = {"problem": problem, "stamp": stamp}
    if is_htmx:
        return render(request, "printing/books/chapter_problem.html", context, status=400)
    if posted.site:
        context |= kind_context(posted.site, kind_values(posted.site, posted.data))
    context |= {
        "order_form": forms.ChapterForm(forms.own_values(posted.data)),
        "list_box": posted.box,
        "reading": reading_of(posted.draft()),
    }
    return _page(request, draft, key, context)


def _page(request: HttpRequest, draft: Draft, key: str, context: Json) -> HttpResponse:
    own = {"is_new": key == NEW, "codes_box": CODES_BOX}
    status = 400 if context.get("problem") else 200
    context = frame_of(draft, "chapters") | context | own
    return render(request, "printing/books/chapter.html", context, status=status)


@require_POST
def preview(request: HttpRequest, draft_id: str, key: str) -> HttpResponse:
    """The chapter's first and last pages of puzzles, before it is saved."""
    draft = editing.find(signed_in(request), draft_id)
    posted, saved = read_posted(request), _saved_fields(draft, key)
    context: Json = {"is_list": posted.site is None, "reading": reading_of(posted.draft())}
    try:
        change = editing.new_contents(key if saved else None, _read(draft, posted, saved))
        edited, wish = editing.tried(draft, change)
        index = edited.chapters.index(edited.chapter(key)) if saved else len(draft.chapters)
        context |= {
            "preview": samples.preview_chapter(draft.player, wish, index, (Role.PUZZLES,) * 2),
            "replaced": keeping.count_replaced(draft, edited),
            "is_chapter": True,
        }
    except RefusalError as refusal:
        context["problem"] = refusal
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
    """Empty for a new chapter, and for one that has been removed since its form was opened."""
    return next((each["fields"] for each in draft.chapters if each["key"] == key), {})


def _read(draft: Draft, posted: Posted, saved: Json) -> Json:
    if posted.box and posted.box.problem:
        raise OptionError("file", posted.box.problem)
    if posted.site is None:
        return forms.read_listed_chapter(posted.data)
    return forms.read_chapter(draft.player, posted.site, posted.data, posted.files, saved)
