"""A text box that a file can fill. The box is what counts: a file is only a way to type in it.

With JavaScript, `list_box.js` sends a file to `fill_box` as soon as it is chosen, so the form never
holds one. Without, the file comes with the form, and the form's view calls `read_box`.
"""

from dataclasses import dataclass, replace

from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from i18n.messages import phrase
from puzzles import slow_work
from puzzles.engine.code_pages import CODE_PAGES
from puzzles.engine.decoding import other_readings, recode
from puzzles.engine.errors import OptionError
from puzzles.uploads.reading import read_upload

_LABELS = dict(CODE_PAGES.values())


@dataclass(frozen=True)
class ListBox:
    """What `puzzles/list_box.html` shows. `name` and `file_field` name the form's two fields."""

    name: str
    file_field: str = "file"
    text: str = ""
    file_name: str = ""
    #: The legacy code page that the text was read in, and the label of each that it could be in.
    code_page: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    in_doubt: bool = False
    notes: tuple[str, ...] = ()
    #: Why the file could not be read.
    problem: str = ""
    #: The text is not yet what its owner has seen and meant, so show the form and do not act.
    needs_a_look: bool = False


def read_box(request: HttpRequest, name: str, file_field: str = "file") -> ListBox:
    """The box as it was posted, with any file put into it and any change of encoding made."""
    posted = request.POST
    box = ListBox(name, file_field, posted.get(name, ""), needs_a_look=f"{name}-fill" in posted)
    read_as, chosen = posted.get(f"{name}-read-as", ""), posted.get(f"{name}-encoding", "")
    if file_field in request.FILES:
        box = _with_file(box, request)
    elif read_as in _LABELS and chosen in _LABELS:
        box = replace(box, code_page=chosen)
        if chosen != read_as:
            text = slow_work.run(recode, box.text, read_as, chosen)
            box = replace(box, text=text, needs_a_look=True)
    return replace(box, choices=slow_work.run(_choices, box)) if box.code_page else box


def posted_box_name(request: HttpRequest) -> str:
    """For a form that holds another app's box. Empty if it holds none."""
    return request.POST.get("list-box", "")


@require_POST
def fill_box(request: HttpRequest) -> JsonResponse:
    box = read_box(request, posted_box_name(request))
    notes = render_to_string("puzzles/list_box_notes.html", {"box": box})
    return JsonResponse({"text": box.text, "problem": str(box.problem), "notes": notes})


def _with_file(box: ListBox, request: HttpRequest) -> ListBox:
    file = request.FILES[box.file_field]
    try:
        upload = read_upload(file)
    except OptionError as error:
        return replace(box, problem=error.detail, needs_a_look=True)
    if not upload.as_saved.strip():
        return replace(box, problem=phrase("This file has nothing in it."), needs_a_look=True)
    text, notes = upload.as_saved, upload.notes
    if box.text.strip():
        text = f"{box.text.rstrip()}\n{text}"
        notes += (phrase("The box was not empty, so the file’s lines were added at the end."),)
    return replace(
        box,
        text=text,
        file_name=getattr(file, "name", ""),
        code_page=upload.code_page,
        in_doubt=upload.in_doubt,
        notes=notes,
        needs_a_look=box.needs_a_look or upload.in_doubt or bool(notes),
    )


def _choices(box: ListBox) -> tuple[tuple[str, str], ...]:
    samples = other_readings(box.text, box.code_page)
    if not any(samples.values()):
        return ()
    return tuple((name, f"{_LABELS[name]}: {sample}") for name, sample in samples.items())
