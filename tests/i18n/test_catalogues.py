"""Every language has every message, with the same placeholders and tags."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings

from i18n import catalogues

ROOT = Path(settings.LOCALE_PATHS[0]).parent
SOURCES = catalogues.sources_in(ROOT / "locale")
each_catalogue = pytest.mark.parametrize(
    "source", SOURCES, ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)


def keys_in(source):
    return {(each.msgctxt, each.msgid, each.msgid_plural) for each in polib.pofile(str(source))}


def fixed_parts(text):
    return Counter(re.findall(r"%\(\w+\)[a-z]|%[sd%]|\{\w+\}|</?\w[^>]*>", text))


def faults_of(entry, forms):
    texts = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if entry.fuzzy or entry.obsolete or not all(texts):
        yield "is not translated"
    elif entry.msgid_plural and len(texts) != forms:
        yield f"needs {forms} plural forms"
    elif any(fixed_parts(text) != fixed_parts(entry.msgid_plural or entry.msgid) for text in texts):
        yield "has other placeholders or tags"


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The catalogues as `make messages` would leave them, made in a copy of the source."""
    copy = tmp_path_factory.mktemp("messages") / "source"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "data", "node_modules", "tests")
    shutil.copytree(ROOT, copy, ignore=unwanted)
    command = [sys.executable, "manage.py", "makemessages", "--locale=ru"]
    environment = {
        "MAZESITE_DATA": str(copy / "data"),
        "DJANGO_SETTINGS_MODULE": "mazesite.settings",
    }
    subprocess.run(command, cwd=copy, env=os.environ | environment, check=True, capture_output=True)
    return {path.stem: keys_in(path) for path in (copy / "locale/ru/LC_MESSAGES").glob("*.po")}


def test_the_site_ships_five_languages_beside_english():
    assert {"en", "bg", "ru", "tr", "nb", "fil"} <= {code for code, _ in settings.LANGUAGES}
    assert len(SOURCES) == 2 * (len(settings.LANGUAGES) - 1)


def test_no_message_is_missing_or_stale(extracted):
    for source in SOURCES:
        assert keys_in(source) == extracted[source.stem], f"Run `make messages` for {source}."


@each_catalogue
def test_every_entry_is_translated_with_the_same_placeholders(source):
    catalogue = polib.pofile(str(source))
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert [(each.msgid, fault) for each in catalogue for fault in faults_of(each, forms)] == []


@pytest.mark.parametrize(
    "entry",
    [
        polib.POEntry(msgid="Row %(row)s"),
        polib.POEntry(msgid="Row %(row)s", msgstr="Rad %(rad)s"),
        polib.POEntry(msgid="<b>Row</b>", msgstr="<b>Rad"),
        polib.POEntry(msgid="Row", msgstr="Rad", flags=["fuzzy"]),
        polib.POEntry(msgid="Row", msgid_plural="Rows", msgstr_plural={0: "Ряд", 1: "Ряда"}),
    ],
)
def test_a_faulty_entry_is_noticed(entry):
    assert list(faults_of(entry, forms=3))


def test_a_new_catalogue_is_found_and_compiled_with_no_other_program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    folder = tmp_path / "pt_BR" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "django.po").write_text('msgid "Maze"\nmsgstr "Labirinto"\n')
    catalogues.compile_changed(tmp_path)
    assert catalogues.languages_in(tmp_path) == ["en", "pt-br"]
    assert polib.mofile(str(folder / "django.mo")).find("Maze").msgstr == "Labirinto"
