"""What a picture would look like without its shape: paper, under light that may be uneven.

A smooth surface is fitted to the paper at the edge, and again to all that agrees with it. Blurring
the picture instead would hollow out a large solid shape.
"""

from operator import mul

from PIL import Image

_SIDE = 24
_ROUNDS = 6
#: Of 255: how far a sample may be from the surface, and still be paper.
_TOLERANCE = 22
#: Keeps the surface level where there are no samples to say otherwise.
_STIFFNESS = 0.01

_PLACES = [
    (2 * x / (_SIDE - 1) - 1, 2 * y / (_SIDE - 1) - 1) for y in range(_SIDE) for x in range(_SIDE)
]
_TERMS = [(1, x, y, x * x, x * y, y * y) for x, y in _PLACES]
_EDGE = [sample for sample, (x, y) in enumerate(_PLACES) if max(abs(x), abs(y)) == 1]


def background_of(picture: Image.Image) -> Image.Image:
    small = picture.resize((_SIDE, _SIDE), Image.Resampling.NEAREST)
    bands, greys = [band.tobytes() for band in small.split()], small.convert("L").tobytes()
    # A dark shape may run along most of the edge, so the paper is sought among its lighter part.
    light = sorted(greys[sample] for sample in _EDGE)[len(_EDGE) * 85 // 100]
    paper = [sample for sample in _EDGE if abs(greys[sample] - light) <= _TOLERANCE]
    for _ in range(_ROUNDS):
        surfaces = [_fitted(band, paper) for band in bands]
        pairs = list(zip(bands, surfaces, strict=True))
        paper = [
            sample
            for sample in range(len(greys))
            if all(abs(band[sample] - surface[sample]) <= _TOLERANCE for band, surface in pairs)
        ] or paper
    smooth = Image.merge("RGB", [Image.frombytes("L", small.size, each) for each in surfaces])
    return smooth.resize(picture.size, Image.Resampling.BILINEAR)


def _fitted(band: bytes, paper: list[int]) -> bytes:
    """The least-squares quadratic through the paper's samples, at every sample."""
    columns = list(zip(*(_TERMS[sample] for sample in paper), strict=True))
    values = [band[sample] for sample in paper]
    rows = [[sum(map(mul, one, other)) for other in (*columns, values)] for one in columns]
    for term in range(1, len(rows)):
        rows[term][term] += _STIFFNESS
    for term in range(len(rows)):
        pivot = [value / rows[term][term] for value in rows[term]]
        rows = [[a - row[term] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[term] = pivot
    weights = [row[-1] for row in rows]
    return bytes(max(0, min(255, round(sum(map(mul, weights, terms))))) for terms in _TERMS)
