"""A program that was written against a release keeps working."""

import inspect
import json
import pkgutil

import pytest

from tests.releases import offers
from tests.releases.release import releases

pytestmark = pytest.mark.parametrize("release", releases(), ids=str)


@pytest.fixture(scope="module")
def offered_today():
    return set(offers.main())


def offered_by(release, sort):
    lines = {line for line in release.read("offers.txt").splitlines() if line.startswith(sort)}
    assert lines
    return lines


@pytest.mark.parametrize(
    "sort",
    [
        "route",
        "operation",
        "parameter",
        "accepts",
        "answers",
        "field",
        "command",
        "task",
        "setting",
    ],
)
def test_what_it_offered_still_exists(release, offered_today, sort):
    gone = offered_by(release, sort) - offered_today
    assert not gone, "\n".join(sorted(gone))


def test_its_requests_need_nothing_new(release, offered_today):
    operations = {tuple(line.split()[1:3]) for line in offered_by(release, "operation")}
    new = {line for line in offered_today if line.startswith("requires")}
    released = offered_by(release, "requires")
    new = {line for line in new - released if not is_another_way(line, released, offered_today)}
    assert sorted(line for line in new if tuple(line.split()[1:3]) in operations) == []


def is_another_way(requirement, released, offered_today):
    """A body may take a new form, if each field that was needed is still enough by itself."""
    body = requirement.rpartition(".")[0]
    old = [line for line in released if line.rpartition(".")[0] == body]
    enough = {line.replace("requires", "suffices", 1) for line in [requirement, *old]}
    return bool(old) and enough <= offered_today


def test_its_functions_and_classes_can_be_called_as_they_were(release):
    broken = []
    for line in sorted(offered_by(release, "python")):
        _, name, parameters = line.split(maxsplit=2)
        try:
            check_callable_with(pkgutil.resolve_name(name), json.loads(parameters))
        except (ImportError, AttributeError, TypeError) as error:
            broken.append(f"{name}: {error}")
    assert not broken, "\n".join(broken)


def check_callable_with(thing, parameters):
    if offers.parameters_of(thing) == parameters:
        return
    signature = inspect.signature(thing)
    names = [each.removesuffix("=") for each in parameters]
    positional = names[: names.index("*")] if "*" in names else names
    if list(signature.bind_partial(*positional).arguments) != positional:
        raise TypeError(f"its first parameters were {positional}")
    every = [name for name in names if name != "*"]
    for given in (every, [name for name in every if name in parameters]):
        signature.bind(**dict.fromkeys(given))
