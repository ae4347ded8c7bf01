"""What Safari lacks, and the browsers that the other tests drive do not."""

import re
from pathlib import Path

STATIC = Path(__file__).parent.parent / "static"


def files_with(pattern, suffix):
    paths = sorted(STATIC.rglob(f"*{suffix}"))
    assert paths
    return [path.name for path in paths if re.search(pattern, path.read_text())]


def test_user_select_is_always_followed_by_its_webkit_form():
    assert files_with(r"(?<!-)user-select: (\w+);(?!\s*-webkit-user-select: \1;)", ".css") == []


def test_no_script_has_a_lookbehind():
    assert files_with(r"\(\?<[=!]", ".js") == []
