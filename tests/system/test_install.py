"""The project as a package, in a new environment outside the checkout."""

import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from django.conf import settings

from puzzles import registry
from tests.system import journeys

pytestmark = pytest.mark.install

CHECKOUT = settings.ASSETS_DIR


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def from_a_wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    return ["--constraint", CHECKOUT / "requirements/run.txt", *folder.glob("*.whl")]


def from_git(folder):
    return [f"git+{CHECKOUT.as_uri()}"]


def assets(root):
    files = [file for name in ("static", "templates") for file in (root / name).rglob("*")]
    return {file.relative_to(root) for file in files if file.is_file()}


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_site_plays_ranks_and_prints(make_site, tmp_path, source):
    environment = tmp_path / "environment"
    venv.create(environment)
    pip("--python", environment / "bin/python", "install", *source(tmp_path))
    (package,) = environment.glob("lib/*/site-packages/mazesite")
    assert assets(package) == assets(CHECKOUT)

    site = make_site([str(environment / "bin/mazesite")], MAZESITE_DATA="", HOME=str(tmp_path))
    site.serve()
    assert Path(tmp_path, ".local/share/mazesite/mazesite.sqlite3").exists()
    ada = site.sign_up("ada")
    journeys.play_rank_and_print(ada, "ada")
    assert journeys.count_pages(journeys.ok(ada.post(f"puzzles/{journeys.CODE}/pdf/")).content) == 1

    homes = [kind.home_url() for kind in registry.sites()]
    for address in ["/", "/print/", "/api/docs/", "/admin/login/", *homes]:
        page = journeys.ok(ada.get(address, allow_redirects=True)).text
        assert (linked := re.findall(r'"(/static/[^"]+)"', page))
        assert [file for file in linked if not ada.get(file).ok] == []
    assert "createsuperuser" in site.run("help")
    assert site.run("maze", journeys.CODE)
