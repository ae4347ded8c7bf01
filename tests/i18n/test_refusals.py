"""A refusal that is raised with bare English would reach every reader in English."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(
    {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"benchmarks", "tests"}
)
#: What only a host or a moderator reads stays English.
ENGLISH = {"management", "migrations", "admin", "admin.py", "settings"}


def trees_in(package):
    paths = (path.relative_to(ROOT) for path in (ROOT / package).rglob("*.py"))
    return {
        path: ast.parse((ROOT / path).read_text()) for path in paths if not ENGLISH & {*path.parts}
    }


def name_of(node):
    return getattr(node, "attr", getattr(node, "id", ""))


@pytest.fixture(scope="module")
def trees():
    return {package: trees_in(package) for package in PACKAGES}


@pytest.fixture(scope="module")
def refusals(trees):
    nodes = (node for each in trees.values() for tree in each.values() for node in tree.body)
    bases = {
        node.name: {*map(name_of, node.bases)} for node in nodes if isinstance(node, ast.ClassDef)
    }
    names = {"RefusalError", "ValidationError"}
    while more := {name for name in bases.keys() - names if bases[name] & names}:
        names |= more
    return names


def is_bare(node):
    match node:
        case ast.Constant(value=str(text)):
            return bool(re.search(r"[A-Za-z]{2} | [A-Za-z]{2}", text))
        case ast.JoinedStr(values=parts) | ast.Dict(values=parts) | ast.List(elts=parts):
            return any(map(is_bare, parts))
        case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
            return is_bare(one) or is_bare(other)
    return False


def bare_refusals(tree, refusals):
    """The lines that make a refusal from a literal, directly or in a subclass's `__init__`."""
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and name_of(node.func) in refusals
    ]
    for subclass in (node for node in tree.body if getattr(node, "name", "") in refusals):
        inner = (node for node in ast.walk(subclass) if isinstance(node, ast.Call))
        calls += [call for call in inner if name_of(call.func) == "__init__"]
    return [
        call.lineno
        for call in calls
        if any(map(is_bare, [*call.args, *(each.value for each in call.keywords)]))
    ]


@pytest.mark.parametrize("package", PACKAGES)
def test_no_refusal_is_raised_with_bare_text(package, trees, refusals):
    found = [
        f"{path}:{line}"
        for path, tree in trees[package].items()
        for line in bare_refusals(tree, refusals)
    ]
    assert found == []


def test_the_search_tells_bare_text_from_marked(refusals):
    source = """
raise CodeError("That is no code.")
raise OptionError("size", f"The most is {most}.")
raise forms.ValidationError({"name": "Give a name."})
raise OptionError("size", phrase("The most is %(most)s.", most=most))
raise ValueError("Only a programmer reads this.")
"""
    assert bare_refusals(ast.parse(source), refusals) == [2, 3, 4]
