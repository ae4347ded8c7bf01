"""The book builder: the shelf of drafts, and the steps that edit one."""

from dataclasses import dataclass
from math import ceil

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from printing.covers import pictures
from printing.covers.making import SHARP, preview_svg
from printing.drafts import editing, forms, keeping, leafing, limits, samples, starters
from printing.drafts.forms import STEPS, StepForm
from printing.drafts.models import Draft, DraftChapter, count_of, kinds_in
from printing.engine.cover import BLEED, COVER, COVER_COLOUR, WITH_PICTURE
from printing.engine.plans import Role
from printing.engine.printers import INCH
from printing.models import describe_contents
from printing.views.samples import landing
from puzzles import registry
from puzzles.engine.errors import LimitError, OptionError, RefusalError
from puzzles.engine.kind import Json
from puzzles.engine.options import read_options
from puzzles.uploads.pictures import MOST_BYTES

_PREVIEWED = {"title": (Role.TITLE, Role.PUZZLES), "look": (Role.HOW_TO_PLAY, Role.PUZZLES)}
_COPIED = phrase("This is the copy, with the same puzzles. You can swap them in the last step.")
_COPIED_ANEW = phrase("This is the copy. It gets new puzzles of its own.")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def shelf(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    if (player := player_of(request)) is None:
        return landing(request)
    context = {
        "templates": starters.templates(),
        "drafts": player.drafts.all(),
        "most_drafts": limits.MOST_DRAFTS,
        "puzzles_left": limits.puzzles_left(player),
        "puzzles_a_day": settings.PRINT_PUZZLES_A_DAY,
    }
    return render(request, "printing/books/shelf.html", context)


def _start(request: HttpRequest) -> HttpResponse:
    player, template = signed_in(request), starters.template_named(request.POST.get("template", ""))
    try:
        draft = editing.start(player, starters.options_of(template), starters.chapters_of(template))
    except LimitError as refusal:
        return _back_to_shelf(request, refusal)
    return redirect(step_url(draft, "title"))


def _back_to_shelf(request: HttpRequest, refusal: LimitError) -> HttpResponse:
    """It shows what is left of each limit, and a book can be deleted there."""
    messages.error(request, refusal.detail)
    return redirect("printing:books")


def step_url(draft: Draft, name: str) -> str:
    return reverse("printing:book" if name == "check" else f"printing:book-{name}", args=[draft.pk])


def frame_of(draft: Draft, name: str) -> Json:
    """What every screen of the builder shows: the book, its steps, and the one that comes next."""
    steps = forms.steps_for(draft.options)
    links = [(step, step_url(draft, step.name)) for step in steps]
    return {
        "draft": draft,
        "step": STEPS[name],
        "steps": links,
        "following": _following(draft, name),
    }


def _following(draft: Draft, name: str) -> forms.Step:
    later = list(STEPS.values())[list(STEPS).index(name) + 1 :]
    return next((step for step in later if step in forms.steps_for(draft.options)), STEPS["check"])


def onward(request: HttpRequest, draft: Draft, name: str) -> HttpResponse:
    """To that step, or to the link within the builder whose click saved the form."""
    asked = request.POST.get("next", "")
    is_within = asked.startswith(reverse("printing:books")) and asked.isprintable()
    address = asked if is_within else step_url(draft, name)
    return (
        HttpResponseClientRedirect(address)
        if "HX-Request" in request.headers
        else redirect(address)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def step(request: HttpRequest, draft_id: str, name: str) -> HttpResponse:
    return (_save_step if request.method == "POST" else _show_step)(request, draft_id, name)


@login_required
def _show_step(request: HttpRequest, draft_id: str, name: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    if STEPS[name] not in forms.steps_for(draft.options):
        return redirect(draft)
    return _step_page(request, draft, name, StepForm(STEPS[name], draft))


def _save_step(request: HttpRequest, draft_id: str, name: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    form = StepForm(STEPS[name], draft, request.POST)
    try:
        draft = editing.change_options(draft, _with_picture(request, draft, form.changes()))
    except RefusalError as refusal:
        if "HX-Request" in request.headers:
            return render(request, "printing/problem.html", {"problem": refusal}, status=400)
        return _step_page(request, draft, name, form, refusal)
    return onward(request, draft, _following(draft, name).name)


def _with_picture(request: HttpRequest, draft: Draft, changes: Json) -> Json:
    if (upload := request.FILES.get("picture")) is None:
        return changes
    design = (draft.options | changes).get(COVER.name)
    return changes | {
        "cover_picture": pictures.store(draft.player, upload).pk,
        COVER.name: design if design in WITH_PICTURE else WITH_PICTURE[0],
    }


def _step_page(
    request: HttpRequest,
    draft: Draft,
    name: str,
    form: StepForm,
    problem: RefusalError | None = None,
) -> HttpResponse:
    context = frame_of(draft, name) | {"form": form, "problem": problem}
    if name == "chapters":
        context["chapters"] = chapter_rows(draft)
    if name == "cover":
        context |= {"with_picture": WITH_PICTURE, "sharp_size": _sharp_size(draft)}
        context["most_bytes"] = MOST_BYTES
    return render(request, f"printing/books/{name}.html", context, status=400 if problem else 200)


def _sharp_size(draft: Draft) -> tuple[int, int]:
    """The pixels of a picture that fills the front and its bleed."""
    width, height = draft.design.size
    return ceil((width + BLEED) * SHARP / INCH), ceil((height + 2 * BLEED) * SHARP / INCH)


@dataclass(frozen=True)
class ChapterRow:
    chapter: DraftChapter
    site: registry.KindSite
    contents: str


def chapter_rows(draft: Draft) -> list[ChapterRow]:
    return list(map(_chapter_row, draft.chapters))


def _chapter_row(chapter: DraftChapter) -> ChapterRow:
    first, *others = kinds_in(chapter)
    contents = describe_contents("" if others else first, count_of(chapter))
    return ChapterRow(chapter, registry.site_named(first), contents)


@require_POST
def preview(request: HttpRequest, draft_id: str, name: str) -> HttpResponse:
    """A step's form as it stands, before it is saved."""
    draft = editing.find(signed_in(request), draft_id)
    try:
        changes = StepForm(STEPS[name], draft, request.POST).changes()
        edited, wish = editing.tried(draft, editing.new_options(changes))
        context: Json = {"replaced": keeping.count_replaced(draft, edited)}
        if name == "cover":
            pages = len(leafing.plan_of(draft).pages) if draft.is_complete else None
            context |= {"design": wish.design, "fields": edited.options, "pages": pages}
            context |= {"cover": _cover(edited, pages), "is_cover": True}
        else:
            rows = chapter_rows(draft)
            index = next((at for at, row in enumerate(rows) if row.site.kind.looks), 0)
            roles = _PREVIEWED[name]
            context["preview"] = samples.preview_chapter(draft.player, wish, index, roles)
    except RefusalError as refusal:
        context = {"problem": refusal}
    return render(request, "printing/books/preview.html", context)


@login_required
@require_safe
@never_cache
def cover_front(request: HttpRequest, draft_id: str) -> HttpResponse:
    """The picture by which a cover's design is chosen."""
    draft = editing.find(signed_in(request), draft_id)
    asked = {name.removeprefix("order-"): value for name, value in request.GET.items()}
    draft.options |= read_options((COVER, COVER_COLOUR), asked)
    return HttpResponse(_cover(draft, None))


def _cover(draft: Draft, pages: int | None) -> str:
    """Only its front, until the pages are counted."""
    design = editing.wish_of(draft).design
    if not design.printer:
        raise OptionError("printer", phrase("Only a book for KDP or Lulu has a cover."))
    count, codes = pages or samples.USUAL_PAGES, draft.all_codes
    return preview_svg(draft.player, draft.options, design, count, codes, front_only=pages is None)


@require_POST
def copy(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    try:
        twin = editing.copy(draft)
    except LimitError as refusal:
        return _back_to_shelf(request, refusal)
    messages.success(request, _COPIED if twin.all_codes == draft.all_codes else _COPIED_ANEW)
    return redirect(step_url(twin, "title"))


@require_POST
def delete(request: HttpRequest, draft_id: str) -> HttpResponse:
    editing.find(signed_in(request), draft_id).delete()
    messages.success(request, phrase("The book is deleted."))
    return redirect("printing:books")
