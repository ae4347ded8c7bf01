"""`mazesite maze CODE` writes a maze to the terminal or a file."""

import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from mazes.engine.artwork import PAIRS
from mazes.engine.codes import EXAMPLE
from mazes.engine.graph import AnyMaze
from mazes.engine.kind import MazeKind
from mazes.engine.looks import PLAIN, WALL_STYLES, Looks
from mazes.formats import FORMATS
from puzzles.engine.code_search import find_code
from puzzles.engine.errors import RefusalError


class Command(BaseCommand):
    help = "Write a maze as text, SVG, PNG or CSV. It needs no server and no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code", help=f"a maze's code, such as {EXAMPLE}, or its link")
        parser.add_argument(
            "-f",
            "--format",
            type=str.lower,
            choices=FORMATS,
            help="by default, the one that the output's name ends in, or else text",
        )
        parser.add_argument("-s", "--solution", action="store_true", help="mark the route")
        parser.add_argument("-o", "--output", type=Path, help="a file, instead of standard output")
        parser.add_argument("--walls", choices=WALL_STYLES, default=PLAIN.walls)
        parser.add_argument(
            "--pictures", choices=PAIRS, default=PLAIN.pictures, help="a pair, for start and goal"
        )
        parser.add_argument("--light", action="store_true", help="pale walls in a cheese maze")
        parser.add_argument(
            "--solution-line", choices=("grey", "black"), default=PLAIN.solution_line
        )

    def handle(self, *args: str, **options: Any) -> None:
        (code, maze), output = _read_maze(options["code"]), options["output"]
        name = options["format"] or _format_of(output)
        looks = Looks(**{name: options[name] for name in asdict(PLAIN)})
        content = FORMATS[name].write(code, maze, options["solution"], looks)
        if output:
            _save(content, output)
        elif name == "png" and sys.stdout.isatty():
            raise CommandError("A PNG cannot be shown in a terminal. Add --output maze.png.")
        else:
            # Bytes, so that a picture survives and line ends are the same on every system.
            sys.stdout.buffer.write(content)


def _read_maze(text: str) -> tuple[str, AnyMaze]:
    kind = MazeKind()
    try:
        code = find_code(text, kind.read_code)
        return code, kind.generate(code)
    except RefusalError as error:
        raise CommandError(error.detail) from None


def _format_of(output: Path | None) -> str:
    if output is None or not output.suffix:
        return "text"
    for name, format_ in FORMATS.items():
        if output.suffix.lower() == f".{format_.extension}":
            return name
    known = ", ".join(FORMATS)
    raise CommandError(f"Mazes are not written as {output.suffix}. Give --format: one of {known}.")


def _save(content: bytes, output: Path) -> None:
    try:
        output.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
