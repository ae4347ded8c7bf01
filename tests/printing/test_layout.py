from hypothesis import given
from hypothesis import strategies as st

from printing.engine.captions import Caption
from printing.engine.design import PAPERS, Design
from printing.engine.figures import Figure
from printing.engine.layout import Section
from printing.engine.recipes import read_recipe
from printing.figures import section_of
from printing.rendering.pdf import render_pdf
from puzzles import registry
from puzzles.engine.shapes import Boxes, Circle, Drawing, Ink, Polygon, Sheet, Text, TextBlock
from tests.printing import reading


def rough_ruler(paragraphs, ems, language):
    return [1.5 * (1 + int(len(paragraph.text) / 2 / ems)) for paragraph in paragraphs]


def figure(clues, side=15):
    block = TextBlock("Across", [(str(number), clue) for number, clue in enumerate(clues)])
    return Figure(Caption("Crossword 1", "code"), Sheet(Drawing(side, side, []), [block]))


@given(
    paper=st.sampled_from(list(PAPERS)),
    per_page=st.sampled_from([1, 2, 4, 6]),
    lengths=st.lists(st.integers(0, 150), min_size=1, max_size=5),
)
def test_every_clue_is_placed_once_in_order_on_the_pages_that_were_counted(
    paper, per_page, lengths
):
    section = Section(Design(paper, per_page, page_numbers=True), rough_ruler)
    lists = [[f"{n} " * (1 + n * 7 % 23) for n in range(length)] for length in lengths]
    pages = list(section.lay_out([figure(clues) for clues in lists]))
    columns = [column for page in pages for column in page.columns]
    placed = [each.text for column in columns for each in column.paragraphs if each.style == "item"]
    assert placed == [clue for clues in lists for clue in clues]
    numbers = [column.paragraphs[0].text for column in columns if column.centred]
    assert numbers == [str(number) for number in range(1, len(pages) + 1)]
    assert all(column.paragraphs[-1].style != "heading" for column in columns)
    assert all(c.area.y + c.area.height <= PAPERS[paper].height - 34 for c in columns)


def test_long_clues_share_the_grids_page_while_they_fit_and_stay_inside_the_margins():
    design, clue = Design("a5"), "A clue of a rather generous length, " * 2
    short, long = (list(section_of(design).lay_out([figure([clue] * n)])) for n in (12, 70))
    assert (len(short), len(long) > 1) == (1, True)
    pdf = render_pdf(long, design)
    assert " ".join(reading.page_texts(pdf)).count("generous") == 140
    for index in range(len(long)):
        assert min(reading.clear_margins(reading.picture(pdf, index))) >= 33


def test_every_shape_lands_in_its_cell_in_its_ink():
    shapes = [
        Text(0.5, 0.5, " ", 1),
        Boxes([(0, 0, 1, 1)], Ink.PALE),
        Circle(1.5, 0.5, 0.4, Ink.GREY),
        Polygon([(2, 0), (3, 0), (2.5, 1)]),
        Text(3.5, 0.7, "█", 0.6, Ink.GREY),
    ]
    sheet = Sheet(Drawing(5, 1, shapes, margin=0))
    (page,) = section_of(Design()).lay_out([Figure(Caption("All", "code"), sheet)])
    image, (placed,) = reading.picture(render_pdf([page], Design())), page.pictures
    middles = [(placed.x + (n + 0.5) * placed.scale, placed.y + placed.scale / 2) for n in range(5)]
    levels = [image.getpixel((round(x), round(y))) for x, y in middles]
    assert levels == [Ink.PALE, Ink.GREY, Ink.BLACK, Ink.GREY, Ink.WHITE]


@given(first=st.integers(4, 60), last=st.integers(4, 60), count=st.integers(2, 200))
def test_a_ramp_starts_and_ends_as_asked_and_never_turns_back(first, last, count):
    recipe = read_recipe(
        registry.site_named("maze").kind, count, {"width": first, "last_width": last}
    )
    widths = [recipe.options_at(index)["width"] for index in range(count)]
    assert (widths[0], widths[-1]) == (first, last)
    assert widths == sorted(widths, reverse=last < first)


def test_short_blocks_each_start_a_column_and_a_heading_reads_as_its_items_do():
    blocks = [TextBlock(name, [("1", "חתול")] * n) for name, n in (("Across", 3), ("Down", 5))]
    sheet = Sheet(Drawing(9, 9, []), blocks)
    (page,) = Section(Design(), rough_ruler).lay_out([Figure(Caption("A", "code"), sheet)])
    heads = [column.paragraphs[0] for column in page.columns[1:]]
    assert [(head.text, head.direction) for head in heads] == [("Across", "rtl"), ("Down", "rtl")]
