"""The grid as a file: a row for each member, and a column for each race from the oldest on."""

import re
from datetime import timedelta, timezone, tzinfo
from decimal import Decimal
from io import BytesIO

from django.http import FileResponse
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from accounts.models import Player, PlayerGroup
from classes import grid
from classes.grid import Cell
from classes.models import MOST_OFFSET
from i18n.dates import local_date
from i18n.messages import phrase, phrase_in_context
from i18n.spreadsheets import csv_bytes
from leaderboard.challenges.rosters import State
from printing.downloads import download
from puzzles import slow_work
from puzzles.engine.errors import OptionError

Table = list[list[str | Decimal | None]]

_NAME_WIDTH, _RACE_WIDTH = 30, 18
#: A workbook is XML, which has no way to hold these.
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def as_download(
    group: PlayerGroup, teacher: Player, extension: str, utc_offset: str | None
) -> FileResponse:
    """The races are dated `utc_offset` minutes ahead of UTC."""
    zone = _zone_at(utc_offset or "0")
    races = grid.races_of(group, teacher)[::-1]
    table = _table(grid.read(group, races, with_idle_teachers=True), zone)
    if extension != "csv":
        return download(slow_work.run(_workbook, table), group.name, extension)
    response = download(csv_bytes(table), group.name, extension)
    response["Content-Type"] += "; charset=utf-8"
    return response


def _zone_at(minutes: str) -> timezone:
    if not re.fullmatch(r"-?[0-9]{1,3}", minutes) or abs(int(minutes)) > MOST_OFFSET:
        problem = phrase(
            "Give the minutes ahead of UTC, from -%(most)s to %(most)s.", most=MOST_OFFSET
        )
        raise OptionError("utc_offset", problem)
    return timezone(timedelta(minutes=int(minutes)))


def _table(results: grid.Grid, zone: tzinfo) -> Table:
    races = [
        f"{race.title} ({local_date(race.began_at.astimezone(zone), 'moment')})"
        for race in results.races
    ]
    names = [row.player.shown_name for row in results.rows]
    table: Table = [[str(phrase("Name")), *races]]
    table += [[row.player.shown_name, *map(_value, row.cells)] for row in results.rows]
    if len(set(names)) < len(names):
        # In a column of its own, so that the names still match the school's own list.
        heading = str(phrase_in_context("a pupil's, on their card", "Login"))
        logins = [heading, *(row.player.username for row in results.rows)]
        return [[*cells, login] for cells, login in zip(table, logins, strict=True)]
    return table


def _value(cell: Cell | None) -> str | Decimal | None:
    """Only a clean time is a number, so that an average counts nothing else."""
    if cell is None:
        return None
    if cell.time_ms is None:
        return f"{cell.label} ({cell.percent}%)" if cell.percent else str(cell.label)
    seconds = Decimal(cell.time_ms).scaleb(-3)
    if cell.state is not State.FINISHED:
        return str(phrase("%(state)s (%(seconds)s s)", state=cell.label, seconds=seconds))
    return str(phrase("Late (%(seconds)s s)", seconds=seconds)) if cell.is_late else seconds


def _workbook(table: Table) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = str(phrase("Results")), "B2"
    for row, values in enumerate(table, start=1):
        for column, value in enumerate(values, start=1):
            cell = sheet.cell(row, column)
            if isinstance(value, str):
                cell.value = _NOT_IN_XML.sub("\ufffd", value)
                # Or a name that starts with "=" would be a formula.
                cell.data_type, cell.number_format = "s", "@"
            elif value is not None:
                cell.value, cell.number_format = value, "0.00"
            if row == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                width = _NAME_WIDTH if column == 1 else _RACE_WIDTH
                sheet.column_dimensions[get_column_letter(column)].width = width
    book.save(file := BytesIO())
    return file.getvalue()
