"""The XML inside a workbook's ZIP, streamed within a budget.

A few kilobytes can unpack to millions of elements, and a library that builds an object for each
takes minutes over them. So nothing is kept here, and the work allowed follows the file's size.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

MAX_UNPACKED_BYTES = 60_000_000
#: Elements and attributes. A sheet of 100,000 words with clues has about 1,700,000.
MAX_NODES = 2_500_000
#: What any workbook may use, and what it earns by each byte. Real ones use under half of it.
_FREE_NODES, _NODES_PER_BYTE = 50_000, 5
_FREE_BYTES, _BYTES_PER_BYTE = 2_000_000, 100
_MOST_PARTS = 5_000
_MOST_NAMES = 1_000
_DEEPEST = 50
#: Bytes in one tag or one piece of text. A cell holds at most 32,767 characters.
_LONGEST_TOKEN = 400_000
_CHUNK_BYTES = 32_768
_DIRECTORY_ENTRY = b"PK\x01\x02"


class TooCostlyError(Exception):
    pass


class Element(NamedTuple):
    """Names have no namespace prefix, except those of attributes."""

    name: str
    parent: str
    attributes: dict[str, str]
    text: str


class Link(NamedTuple):
    #: The last word of the relationship's type, such as `worksheet`.
    role: str
    path: str


class Package:
    def __init__(self, data: bytes) -> None:
        if data.count(_DIRECTORY_ENTRY) > _MOST_PARTS:
            raise TooCostlyError
        self.size = len(data)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._archive.infolist()
        }
        self._nodes_left = min(MAX_NODES, _FREE_NODES + _NODES_PER_BYTE * len(data))
        self._bytes_left = min(MAX_UNPACKED_BYTES, _FREE_BYTES + _BYTES_PER_BYTE * len(data))

    def links(self, path: str = "") -> dict[str, Link]:
        """What that part refers to, by id. Without a path, what the package does."""
        folder, name = posixpath.split(path)
        return {
            each["Id"]: Link(
                each["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, each["Target"])).lstrip("/"),
            )
            for tag, _, each, _ in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def elements(self, path: str) -> Iterator[Element]:
        """Each element of that part as it ends, so children come before their parent."""
        part = self._parts[path.lower()]
        # With other methods, zipfile unpacks without a limit.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("No spreadsheet packs its files this way.")
        parser, unbroken = _Parser(), 0
        with self._archive.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                ended, nodes = parser.feed(chunk)
                self._bytes_left -= len(chunk)
                self._nodes_left -= nodes
                unbroken = 0 if nodes else unbroken + len(chunk)
                if min(self._bytes_left, self._nodes_left) < 0 or unbroken > _LONGEST_TOKEN:
                    raise TooCostlyError
                yield from ended
        yield from parser.feed(b"")[0]


class _Parser:
    def __init__(self) -> None:
        self._open: list[tuple[str, dict[str, str]]] = [("", {})]
        self._text: list[str] = []
        self._ended: list[Element] = []
        self._nodes = 0
        self._names: dict[str, str] = {}
        self._expat = expat.ParserCreate(intern=self._names)
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text.append
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype

    def feed(self, chunk: bytes) -> tuple[list[Element], int]:
        """The elements that end in this chunk, and how many nodes begin. An empty one is last."""
        self._ended, self._nodes = [], 0
        self._expat.Parse(chunk, not chunk)
        if len(self._open) > _DEEPEST or len(self._names) > _MOST_NAMES:
            raise TooCostlyError
        return self._ended, self._nodes

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._nodes += 1 + len(attributes)
        self._open.append((name.rpartition(":")[2], attributes))
        self._text.clear()

    def _end(self, _: str) -> None:
        name, attributes = self._open.pop()
        self._ended.append(Element(name, self._open[-1][0], attributes, "".join(self._text)))
        self._text.clear()

    def _refuse_doctype(self, *_: object) -> NoReturn:
        raise ValueError("A workbook has no DTD, which is where entities are defined.")
