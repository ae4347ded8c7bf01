import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from mazes.formats import FORMATS
from tests.mazes.engine.strategies import KIND

CODE = "c10x10r3-k3j9x2"


def expected(name, *, solved=False):
    return FORMATS[name].write(CODE, KIND.generate(CODE), solved)


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_goes_to_standard_output(name, capsysbinary):
    call_command("maze", f"https://example.org/play/{CODE.upper()}/", "--format", name)
    assert capsysbinary.readouterr().out == expected(name)


def test_a_code_is_found_in_a_message(capsysbinary):
    call_command("maze", f"try {CODE} lol")
    assert capsysbinary.readouterr().out == expected("text")


@pytest.mark.parametrize("name", FORMATS)
def test_the_files_ending_chooses_the_format(name, tmp_path):
    file = tmp_path / f"maze.{FORMATS[name].extension.upper()}"
    call_command("maze", CODE, "--solution", "--output", str(file))
    assert file.read_bytes() == expected(name, solved=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["b99x4-a"], "width"),
        ([CODE, "-o", "maze.gif"], "not written as .gif"),
        ([CODE, "-o", "missing/maze.svg"], "Cannot write"),
    ],
)
def test_a_mistake_is_named(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError, match=message):
        call_command("maze", *arguments)


def test_it_needs_no_database_and_makes_no_data_folder(tmp_path):
    manage = Path(__file__).parents[2] / "manage.py"
    settings = {
        "MAZESITE_DATA": str(tmp_path / "data"),
        "DJANGO_SETTINGS_MODULE": "mazesite.settings",
    }
    command = [sys.executable, manage, "maze", CODE]
    output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | settings)
    assert output == expected("text")
    assert list(tmp_path.iterdir()) == []
