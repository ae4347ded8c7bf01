import pytest

from minesweeper.engine.grid import Topology, grid_of
from minesweeper.engine.surveys import Chart, Survey


def points(survey):
    return survey.points(survey.tally())


@pytest.mark.parametrize(
    ("size", "mines", "means", "tolerance"),
    [
        ((9, 9), 10, (15.6, 14.1, 12.9), 0.35),
        ((16, 16), 40, (65.0, 63.6, 62.7), 0.8),
        ((30, 16), 99, (173.6, 174.1, 176.1), 1.2),
    ],
)
def test_mean_3bv_matches_the_known_figures(size, mines, means, tolerance):
    for topology, mean in zip(Topology, means, strict=True):
        bars = points(Survey(Chart.HISTOGRAM, grid_of(*size, topology), mines, 3000, "means"))
        total = sum(bbbv * boards for bbbv, boards in bars)
        assert total / 3000 == pytest.approx(mean, abs=tolerance)


def test_a_histogram_counts_every_board_and_has_a_bar_for_every_value():
    values, counts = zip(*points(Survey(Chart.HISTOGRAM, grid_of(9, 9), 10, 8, "a")), strict=True)
    assert list(values) == list(range(values[0], values[-1] + 1))
    assert sum(counts) == 8
    assert [bool(count) for count in (counts[0], min(counts), counts[-1])] == [True, False, True]


def test_the_highest_3bv_on_a_tiny_board_is_the_true_maximum_for_each_count():
    highest = points(Survey(Chart.HIGHEST, grid_of(3, 3), 9, 100, "a"))
    assert highest == list(enumerate([1, 8, 7, 6, 5, 4, 3, 2, 1, 0]))


@pytest.mark.parametrize("chart", Chart)
def test_work_done_in_parts_equals_work_done_at_once(chart):
    survey = Survey(chart, grid_of(9, 9), 20, 20, "parts")
    half = survey.add_samples(survey.empty_tally(), range(7))
    assert survey.points(survey.add_samples(half, range(7, 20))) == points(survey)
