"""`python -m benchmarks [NAME ...]` runs each `bench_NAME.py` and prints a Markdown table."""

import argparse
import importlib
import sys
from pathlib import Path

from benchmarks.report import Row

VERDICTS = {True: "met", False: "MISSED", None: ""}


def run(name: str) -> list[Row]:
    print(f"\n## {name}\n\n| What | Measured | Target | |\n|---|---|---|---|", flush=True)
    rows = []
    for row in importlib.import_module(f"benchmarks.bench_{name}").measure():
        print(
            f"| {row.subject} | {row.measured} | {row.target} | {VERDICTS[row.met]} |", flush=True
        )
        rows.append(row)
    return rows


def main() -> int:
    files = sorted(Path(__file__).parent.glob("bench_*.py"))
    known = [file.stem.removeprefix("bench_") for file in files]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    rows = [row for name in names for row in run(name)]
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
