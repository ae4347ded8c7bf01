"""The last two steps: drawing runs of pages, and binding them into the finished file."""

import shutil
from collections.abc import Sequence
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from printing import files, pages
from printing.chapters import chapters_of
from printing.engine.figures import Figure
from printing.engine.plans import Plan, PlannedPage, Role
from printing.models import Part, Status
from printing.rendering.archives import join_zips, render_zip
from printing.rendering.finishing import finish_pdf
from printing.rendering.pdf import render_pdf
from printing.rendering.tables import codes_as_csv
from printing.workers.parts import Outcome, Step


def draw(part: Part) -> Outcome:
    order, (plan, planned) = part.order, _share_of(part)
    if order.format == "zip":
        content = _zip(plan, planned)
    else:
        content = render_pdf(pages.lay_out(plan, planned), plan.design, str(order))
    return Outcome(file=files.save(order.pk, f"{part.lease}.part", BytesIO(content)))


def bind(part: Part) -> Outcome:
    order = part.order
    names = order.parts.filter(step=Step.DRAW).order_by("position").values_list("file", flat=True)
    checklist = []
    with TemporaryDirectory(prefix="mazesite-print-") as folder:
        sources, whole = [_fetch(name, Path(folder)) for name in names], Path(folder, "whole")
        if order.format == "zip":
            join_zips(sources, whole, codes_as_csv(order))
        else:
            plan = order.plan
            design, bookmarks = (plan.design, plan.bookmarks) if plan else (order.design, [])
            checklist = finish_pdf(sources, whole, design, str(order), bookmarks)
        with whole.open("rb") as content:
            name = files.save(order.pk, f"{part.lease}.{order.format}", content)
        size = whole.stat().st_size
    expires_at = timezone.now() + timedelta(days=settings.PRINT_KEEP_DAYS)
    changes = {"status": Status.DONE, "progress": 1, "size": size, "expires_at": expires_at}
    return Outcome(file=name, changes={**changes, "file": name, "checklist": checklist})


def _share_of(part: Part) -> tuple[Plan, Sequence[PlannedPage]]:
    order, task = part.order, part.task
    if "pages" in task and (plan := order.plan):
        return plan, plan.pages[slice(*task["pages"])]
    # It was arranged by version 1.0, which had no plans and gave each part its leaves.
    design, role = order.design, Role.KEYS if task["keys"] else Role.PUZZLES
    planned = [PlannedPage(1, Role.TITLE)] if design.title_page and part.position == 0 else []
    for number, figures, own_pages in task["leaves"]:
        planned += (
            PlannedPage(number + page, role, 0, figures, page, own_pages)
            for page in range(max(1, own_pages))
        )
    return Plan(design, chapters_of(order.batches), planned, order.codes), planned


def _zip(plan: Plan, planned: Sequence[PlannedPage]) -> bytes:
    puzzles, figures = pages.puzzles_on(plan, planned), dict[int, Figure]()
    for page in planned:
        numbers = (index + 1 for index in page.figures)
        figures.update(zip(numbers, pages.figures_on(plan, page, puzzles), strict=True))
    return render_zip(figures, "keys" if planned[-1].role is Role.KEYS else "puzzles")


def _fetch(name: str, folder: Path) -> Path:
    path = folder / Path(name).name
    with default_storage.open(name) as source, path.open("wb") as copy:
        shutil.copyfileobj(source, copy)
    return path
