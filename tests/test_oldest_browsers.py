"""Scripts and styles use nothing that Safari 16.4, Chrome 111 or Firefox 121 lacks.

CI has only the newest browsers, so the sources are searched for the likeliest slips.
"""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[1] / "static"

#: For each feature, how to find it and a use of it. One piece of unknown syntax stops a whole game,
#: so syntax that came only in Safari 16.4 itself is kept out too.
SCRIPTS = {
    "a lookbehind": (r"\(\?<[=!]", "/(?<=a)b/"),
    "a pattern modifier": (r"\(\?[ims]*-?[ims]+:", "/(?i:a)b/"),
    "the v flag": (r"[\])}+*?$]/[dgimsy]*v[dgimsy]*[.,;)]", r"/[\p{L}--a]/gv;"),
    "a static block": (r"\bstatic\s*\{", "class A { static { go(); } }"),
    "an import attribute": (
        r"\b(with|assert)\s*\{\s*type:",
        'import a from "a" with { type: "json" }',
    ),
    "a using declaration": (r"^\s*(await )?using \w+ =", "using file = open();"),
    "a decorator": (r"^\s*@\w+", "@bound go() {}"),
    "a newer static method": (
        r"\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|AbortSignal\.any"
        r"|URL\.(canParse|parse)|RegExp\.escape|Iterator\.from|Temporal\.\w+)\b",
        "Promise.withResolvers()",
    ),
    "a newer method": (
        r"\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf"
        r"|isDisjointFrom|checkVisibility|showPopover|startViewTransition|toBase64)\(",
        "seen.union(more)",
    ),
    "an iterator helper": (
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|forEach|take|toArray)\(",
        "cells.values().map(draw)",
    ),
    "what Safari lacks": (r"\brequestIdleCallback\(", "requestIdleCallback(draw)"),
    "what Firefox lacks before 125": (r"\bnew Intl\.Segmenter\(", "new Intl.Segmenter()"),
    "what plain http lacks": (r"\bcrypto\.(randomUUID\(|subtle\.)", "crypto.randomUUID()"),
}
STYLES = {
    "nesting": (r"(^|[{;])\s*&", ".card { &:hover { color: red; } }"),
    "a newer colour": (r"light-dark\(|\b(rgb|hsl|oklch)\(from ", "color: light-dark(red, blue)"),
    "a newer rule": (r"@(scope|property)\b", "@scope (.card) {}"),
    "subgrid": (r"\bsubgrid\b", "grid-template-rows: subgrid"),
}


def sources(pattern):
    files = {path.relative_to(STATIC): path.read_text() for path in STATIC.rglob(pattern)}
    assert files
    return files.items()


@pytest.mark.parametrize(
    ("files", "pattern", "sample"),
    [pytest.param("*.js", *rule, id=name) for name, rule in SCRIPTS.items()]
    + [pytest.param("*.css", *rule, id=name) for name, rule in STYLES.items()],
)
def test_nothing_is_too_new(files, pattern, sample):
    assert re.search(pattern, sample)
    uses = [
        f"{path}:{number}"
        for path, text in sources(files)
        for number, line in enumerate(text.splitlines(), 1)
        if re.search(pattern, line)
    ]
    assert uses == []


@pytest.mark.parametrize("name", ["user-select", "backdrop-filter", "text-size-adjust"])
def test_what_safari_knows_only_by_its_prefix_has_it(name):
    lacking = [
        f"{path}: {name}: {value}"
        for path, text in sources("*.css")
        for block in re.findall(r"\{([^{}]*)\}", text)
        for value in re.findall(rf"(?<![\w-]){name}:\s*([^;]+)", block)
        if not re.search(rf"-webkit-{name}:\s*{re.escape(value.strip())}", block)
    ]
    assert lacking == []
