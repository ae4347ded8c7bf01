"""Workbooks that are small to send and dear to read, each in a process with capped resources."""

import random
import subprocess
import sys
import zipfile

import pytest

from tests.puzzles.uploads.workbooks import archive, parts

#: Processor seconds, so a busy machine changes nothing. Starting Python takes a tenth of them.
SECONDS, MEGABYTES = 2, 100
READER = """
import resource, sys
seconds, size = map(int, sys.argv[1:])
resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
resource.setrlimit(resource.RLIMIT_DATA, (size << 20, size << 20))
from puzzles.engine.errors import OptionError
from puzzles.uploads.workbooks import read_workbook
try:
    sheet = read_workbook(sys.stdin.buffer.read())
    print(len(sheet.lines), "lines:", sheet.lines[0][:20])
except OptionError as refusal:
    print(refusal.detail)
"""
READ, COSTLY, LONG, DAMAGED = "1 lines: cat", "too large", "too long", "could not be read"
CAT = "<c t='s'><v>0</v></c>"
MANY = 2_000_000
ATTRIBUTES = " ".join(f"a{n}=''" for n in range(30_000))
LAUGHS = "".join(f"<!ENTITY a{n + 1} '{f'&a{n};' * 10}'>" for n in range(9))

CASES = {
    "styles": (lambda: parts(styles="<xf/>" * MANY), READ),
    "styles that a number needs": (
        lambda: parts("<row><c s='1'><v>1</v></c></row>", styles="<xf/>" * MANY),
        COSTLY,
    ),
    "shared strings": (lambda: parts(strings="<si><t>a</t></si>" * MANY), COSTLY),
    "one long string": (lambda: parts(strings=f"<si><t>{'a ' * 10 * MANY}</t></si>"), COSTLY),
    "one string, often used": (
        lambda: parts(f"<row>{CAT * 50}</row>" * 200, f"<si><t>{'😀' * 30_000}</t></si>"),
        LONG,
    ),
    "dimensions": (lambda: parts(before="<dimension ref='A1:XFD1048576'/>"), READ),
    "a far row": (lambda: parts(f"<row r='999999999999'>{CAT}</row>"), LONG),
    "a far column": (lambda: parts(f"<row>{CAT}<c r='XFD1'><v>1</v></c></row>"), READ),
    "empty rows": (lambda: parts("<row/>" * MANY), COSTLY),
    "empty cells": (lambda: parts(f"<row>{'<c/>' * MANY}</row>"), COSTLY),
    "merged cells": (lambda: parts(after="<mergeCell ref='A1:XFD1048576'/>" * 500_000), READ),
    "nesting": (lambda: parts(before="<a>" * MANY), COSTLY),
    "attributes": (lambda: parts(f"<row {ATTRIBUTES}/>"), COSTLY),
    "a comment": (lambda: parts(before=f"<!--{'a' * 10 * MANY}-->"), COSTLY),
    "entities": (
        lambda: parts(
            strings="<si><t>&a9;</t></si>", prolog=f"<!DOCTYPE s [<!ENTITY a0 'a'>{LAUGHS}]>"
        ),
        DAMAGED,
    ),
    "an outside entity": (
        lambda: parts(
            strings="<si><t>&e;</t></si>", prolog="<!DOCTYPE s [<!ENTITY e SYSTEM 'e'>]>"
        ),
        DAMAGED,
    ),
    "sheets": (lambda: parts(tabs="<sheet name='a' r:id='sheet'/>" * 20_000), READ),
    "more sheets": (lambda: parts(tabs="<sheet name='a' r:id='sheet'/>" * 500_000), COSTLY),
    "parts": (lambda: parts() | {str(n): "" for n in range(6000)}, COSTLY),
}


def read_capped(data, seconds=SECONDS, megabytes=MEGABYTES):
    command = [sys.executable, "-c", READER, str(seconds), str(megabytes)]
    ended = subprocess.run(command, input=data, capture_output=True, check=False)
    assert ended.returncode == 0, ended.stderr.decode()
    return ended.stdout.decode()


@pytest.mark.parametrize(("make", "outcome"), CASES.values(), ids=CASES)
def test_a_small_workbook_is_cheap_to_read_or_to_refuse(make, outcome):
    assert outcome in read_capped(archive(make()))


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_packing_that_cannot_be_undone_a_little_at_a_time_is_refused(method):
    assert DAMAGED in read_capped(archive(parts(), method))


def test_padding_buys_no_more_than_the_longest_real_list_may_use():
    padding = {"padding": random.Random(1).randbytes(5_000_000)}
    data = archive(parts(strings="<si/>" * 5 * MANY) | padding)
    assert COSTLY in read_capped(data, seconds=20, megabytes=150)


def test_a_real_list_of_100_000_words_with_clues_is_read():
    rows = "".join(
        f'<row r="{n}" spans="1:2" x14ac:dyDescent="0.25">'
        f'<c r="A{n}" s="1" t="s"><v>{2 * n - 2}</v></c>'
        f'<c r="B{n}" s="1" t="s"><v>{2 * n - 1}</v></c></row>'
        for n in range(1, 100_001)
    )
    strings = "".join(f"<si><t>word {n}</t></si>" for n in range(200_000))
    assert "100000 lines" in read_capped(archive(parts(rows, strings)), seconds=20, megabytes=150)
