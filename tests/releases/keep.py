"""`python -m tests.releases.keep VERSION COMMIT` keeps a small site made by that commit's code."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.releases.release import ROOT, Release, call, site_at_the_moment
from tests.system.harness import Postgres
from tests.system.harness.servers import program


def keep(release, code):
    release.folder.mkdir(exist_ok=True)
    backup = str(release.folder / "backup.zip")
    with site_at_the_moment(code) as site:
        release.write("offers.txt", "\n".join(call(site, "offers.py")))
        site.run("migrate")
        visits = call(site, "history.py")
        site.run("backup", backup)
        shutil.make_archive(str(release.folder / "data"), "zip", site.data)
        release.write("visits.json", json.dumps(call(site, "visiting.py", visits), indent=1))

    with Postgres() as postgres:
        url = postgres.new_database()
        with site_at_the_moment(code, DATABASE_URL=url) as site:
            site.run("restore", backup)
        dump = subprocess.check_output([program("pg_dump"), "--no-owner", url], text=True)
        release.write("postgresql.sql", dump)


if __name__ == "__main__":
    version, commit = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        tree = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", folder], input=tree, check=True)
        keep(Release(version), Path(folder))
