from pathlib import Path
from statistics import fmean

import pytest

from mazes.comparison import compare_algorithms
from mazes.engine.algorithms import BY_NAME
from tests.mazes.engine.strategies import KIND

pytestmark = pytest.mark.django_db


def test_the_figures_are_measured_from_real_mazes(client):
    found = client.get("/api/v1/maze/algorithms/?size=15").json()
    figures = {each["name"]: each for each in found["algorithms"]}
    mazes = [KIND.generate(f"p15x15-{seed + 1}") for seed in range(found["samples"])]
    assert list(figures) == list(BY_NAME)
    assert figures["prim"]["difficulty"] == fmean(map(KIND.difficulty, mazes))


@pytest.mark.parametrize("address", ["/mazes/algorithms/", "/api/v1/maze/algorithms/"])
def test_another_size_is_answered_with_those_on_offer(client, address):
    response = client.get(address, {"size": "1000"})
    assert response.status_code == 400
    assert "15, 30, 60" in response.text


def test_the_manual_gives_the_measured_figures():
    manual = (Path(__file__).parents[2] / "docs" / "mazes.md").read_text(encoding="utf-8")
    for row in compare_algorithms("30").rows:
        survey = row.survey
        assert (
            f"| {row.algorithm.character} | {survey.dead_end_percent:.1f}% "
            f"| {survey.shortest_path:.0f} "
            f"| {survey.route_percent:.0f}% | {survey.difficulty:.0f} |"
        ) in manual
