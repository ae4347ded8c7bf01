"""What is kept of each release, in a folder named for its version.

| File | Holds |
|---|---|
| `data.zip` | a small site's data folder: SQLite, the secret, files and queued messages |
| `postgresql.sql.gz` | the same site, as the release stored it in PostgreSQL |
| `backup.zip` | the release's own backup of it |
| `visits.json.gz` | requests to that site, and how the release answered them |
| `offers.txt.gz` | what the release offered to programs, one thing on each line |
"""

import gzip
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.system.harness import Site

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
#: When every such site was last used. Its open runs and sealed puzzles are still so then.
MOMENT = "2026-06-10T12:00:00+00:00"


@dataclass(frozen=True)
class Release:
    version: str

    def __str__(self):
        return self.version

    @property
    def folder(self):
        return HERE / self.version

    def read(self, name):
        return gzip.decompress((self.folder / f"{name}.gz").read_bytes()).decode()

    def write(self, name, text):
        (self.folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def releases():
    return [Release(path.parent.name) for path in sorted(HERE.glob("*/backup.zip"))]


def site_at_the_moment(code=ROOT, **env):
    """A site whose commands run the checkout at `code`, with the clock stopped at `MOMENT`."""
    start = (
        f"import sys, time_machine; sys.path.insert(0, {str(code)!r}); "
        f"time_machine.travel({MOMENT!r}, tick=False).start(); "
        "import mazesite.cli; mazesite.cli.main()"
    )
    return Site([sys.executable, "-P", "-c", start], SITE_URL="http://127.0.0.1:8000", **env)


def call(site, script, *arguments):
    """What `main` returns in one of this folder's scripts, when the site's own code runs it."""
    given = site.folder / "arguments.json"
    given.write_text(json.dumps(arguments))
    code = f"""
import json, pathlib, runpy
main = runpy.run_path({str(HERE / script)!r})["main"]
print(json.dumps(main(*json.loads(pathlib.Path({str(given)!r}).read_text()))))
"""
    return json.loads(site.python(code))
