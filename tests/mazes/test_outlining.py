import io
import random
import struct
import zlib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops, ImageDraw

from mazes.outlining import outline_from
from puzzles.engine.errors import OptionError
from puzzles.uploads.pictures import MOST_BYTES

#: No turn or mirror image of it is the same, and it has a hole.
SHAPE = ["####..", "#.##..", "####..", "##....", "##....", "######"]
MARGIN, CELL = 60, 80


def mask():
    picture = Image.new("L", (6 * CELL + 2 * MARGIN,) * 2)
    for y, row in enumerate(SHAPE):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            left, top = MARGIN + x * CELL, MARGIN + y * CELL
            picture.paste(255, (left, top, left + CELL, top + CELL))
    return picture


def drawn(ink="black", paper="white", mode="RGB"):
    return Image.composite(*(Image.new(mode, mask().size, each) for each in (ink, paper)), mask())


def saved(picture, kind="PNG", **settings):
    file = io.BytesIO()
    picture.save(file, kind, **settings)
    return file.getvalue()


def read(data, **fields):
    return outline_from({"picture": SimpleUploadedFile("any.txt", data), **fields})


def coarse(outline, side=6):
    picture = Image.frombytes("L", (outline.width, outline.height), outline.pixels)
    cells = picture.resize((side, side), Image.Resampling.NEAREST).tobytes()
    return ["".join(".#"[cell] for cell in cells[at : at + side]) for at in range(0, side**2, side)]


def unevenly_lit():
    """The paper's dark corner is darker than the ink in the light one."""
    light = Image.linear_gradient("L").resize(mask().size).point(lambda level: 255 - level * 2 // 3)
    grain = Image.frombytes("L", light.size, random.Random(1).randbytes(light.width**2))
    return Image.blend(ImageChops.multiply(drawn(110, 255, "L"), light), grain, 0.06)


def held_sideways():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(drawn().rotate(90), "JPEG", exif=exif)


def speckled():
    picture = drawn()
    ImageDraw.Draw(picture).circle((585, 15), 6, "black")
    return picture


FILES = {
    "png": lambda: saved(drawn()),
    "webp": lambda: saved(drawn(), "WEBP"),
    "cmyk": lambda: saved(drawn().convert("CMYK"), "JPEG"),
    "palette": lambda: saved(drawn().convert("P")),
    "one bit": lambda: saved(drawn().convert("1")),
    "16 bits": lambda: saved(drawn(9000, 60000, "I").convert("I;16")),
    "yellow": lambda: saved(drawn("yellow")),
    "chalk": lambda: saved(drawn("white", "darkgreen")),
    "black cut-out": lambda: saved(drawn("black", (0, 0, 0, 0), "RGBA")),
    "white cut-out": lambda: saved(drawn("white", (255, 255, 255, 0), "RGBA"), "WEBP"),
    "cropped tight": lambda: saved(drawn().crop(mask().getbbox())),
    "sideways": held_sideways,
    "uneven light": lambda: saved(unevenly_lit(), "JPEG"),
    "speck": lambda: saved(speckled()),
}


@pytest.mark.parametrize("name", FILES)
def test_a_picture_gives_its_shape_however_it_was_saved(name):
    outline = read(FILES[name]())
    assert coarse(outline) == SHAPE
    assert abs(outline.width - outline.height) < 6


def test_invert_takes_the_background():
    outline = read(saved(drawn().crop(mask().getbbox())), invert="true")
    assert sum(outline.pixels) == pytest.approx("".join(SHAPE).count(".") * (400 / 6) ** 2, 0.03)


def test_a_higher_threshold_takes_in_more():
    blur = saved(Image.radial_gradient("L").point(lambda level: min(255, 2 * level)))
    sizes = [sum(read(blur, threshold=each).pixels) for each in (20, 50, 80)]
    assert sizes[0] < sizes[1] < sizes[2]


def claiming(width, height):
    data = saved(drawn())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: b"", "must be a PNG"),
        (lambda: saved(drawn(), "GIF"), "must be a PNG"),
        (lambda: saved(drawn(), "JPEG")[:2000], "damaged"),
        (lambda: saved(drawn()) + bytes(MOST_BYTES), "over 5 MB"),
        (lambda: claiming(5000, 5000), "too large"),
        (lambda: claiming(10_000, 10_000), "too large"),
        (lambda: claiming(60_000, 60_000), "too large"),
        (lambda: saved(drawn("white")), "No shape"),
        (lambda: saved(Image.new("RGBA", (9, 9))), "No shape"),
        (lambda: saved(Image.new("L", (1, 1))), "No shape"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_the_cause(make, problem):
    with pytest.raises(OptionError, match=problem) as refusal:
        read(make())
    assert refusal.value.field == "picture"


def text(words):
    return outline_from({"shape_text": words})


@pytest.mark.parametrize("words", ["Ada", "Иван", "İpek", "7", "प्रिया", "美咲", "민준", "Ada美♥️"])
def test_letters_of_any_script_give_a_shape(words):
    outline = text(words)
    assert 0.2 < sum(outline.pixels) / len(outline.pixels) < 0.9


def test_letters_keep_their_form_and_each_word_has_a_line():
    assert coarse(text("L"), 3) == ["#..", "#..", "###"]
    assert coarse(text("O"), 3)[1] == "#.#"
    assert text("ADA ADA").height > 2 * text("ADA").height


def test_arabic_letters_are_joined():
    outline = text("محمد")
    assert all(1 in outline.pixels[x :: outline.width] for x in range(outline.width))


def test_painted_cells_are_taken_as_they_are():
    assert outline_from({"painted": "..../.##./.#..\r\n...."}).rows == ["##", "#."]
    assert outline_from({"shape_text": "", "painted": None}) is None


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"shape_text": "A\U0010fffd"}, r"no font with “U\+10FFFD”"),
        ({"shape_text": "A\0"}, "no font"),
        ({"shape_text": " \u200d"}, "Type a name"),
        ({"shape_text": "A" * 25}, "at most 24"),
        ({"painted": "##/#"}, "equal length"),
        ({"painted": ["##"]}, "equal length"),
        ({"painted": "../.."}, "Paint some"),
        ({"picture": "cat.png"}, "as a file"),
        ({"shape_text": "A", "painted": "#"}, "only one"),
    ],
)
def test_other_bad_input_is_refused_with_the_cause(fields, problem):
    with pytest.raises(OptionError, match=problem):
        outline_from(fields)
