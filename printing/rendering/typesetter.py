"""WeasyPrint, loaded only when it is needed, so that the rest of the site works without Pango."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from i18n.messages import phrase
from printing.engine.design import Design
from printing.engine.page import Paragraph, Ruler
from printing.engine.stamps import Lettering
from puzzles.engine.errors import ConflictError
from puzzles.engine.shapes import Ink

#: The type size, in CSS pixels, at which text is measured and stamps are cut.
EM = 16

# Pango's font map must not be used by two threads at once.
_lock = threading.RLock()


class PrintingUnavailableError(ConflictError):
    code = "printing_unavailable"

    def __init__(self) -> None:
        super().__init__(
            phrase("This site cannot make PDFs until its host installs the Pango library.")
        )


def load_weasyprint() -> Any:
    try:
        import weasyprint
    except OSError as error:
        raise PrintingUnavailableError from error
    return weasyprint


@contextmanager
def typeset(template: str, context: Mapping[str, object]) -> Iterator[Any]:
    """A WeasyPrint document, which may be used only inside the block."""
    weasyprint = load_weasyprint()
    markup = render_to_string(template, {**context, "em": EM})
    with _lock:
        fonts, styles, fetcher = _equipment()
        html = weasyprint.HTML(string=markup, url_fetcher=fetcher)
        yield html.render(font_config=fonts, stylesheets=[styles])


@cache
def ruler_for(typeface: str) -> Ruler:
    return partial(measure, typeface=typeface)


@lru_cache(maxsize=128)
def measure(
    paragraphs: tuple[Paragraph, ...], ems: float, language: str, typeface: str = "sans"
) -> list[float]:
    """How many ems high each paragraph is in a column that wide."""
    context = {"paragraphs": paragraphs, "ems": ems, "language": language, "typeface": typeface}
    with typeset("printing/pdf/ruler.html", context) as document:
        boxes = document.pages[0].anchors
    return [(boxes[f"p{n}"][3] - boxes[f"p{n}"][1]) / EM for n in range(len(paragraphs))]


@lru_cache(maxsize=64)
def widths(texts: tuple[str, ...], bold: bool, design: Design) -> list[float]:
    """How many ems wide each text is, on one line."""
    context = {"letterings": [Lettering(text, bold, Ink.BLACK) for text in texts], "design": design}
    with typeset("printing/pdf/stamps.html", context) as document:
        ends = document.pages[0].anchors
    return [ends[f"end{index}"][0] / EM - 1 for index in range(len(texts))]


@cache
def _equipment() -> tuple[Any, Any, Any]:
    from weasyprint import CSS, URLFetcher
    from weasyprint.text.fonts import FontConfiguration

    # The default fetcher would open any URL or file that reached the markup.
    fetcher = URLFetcher(allowed_protocols=())
    styles = Path(str(finders.find("printing/type.css"))).read_text(encoding="utf-8")
    return FontConfiguration(), CSS(string=styles, url_fetcher=fetcher), fetcher
