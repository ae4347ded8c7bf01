import csv

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from minesweeper import jobs
from minesweeper.models import SurveyJob
from minesweeper.plots import plot

pytestmark = pytest.mark.django_db

HISTOGRAM, HIGHEST = "/minesweeper/lab/histogram/", "/minesweeper/lab/highest/"
LONG = {"rows": 16, "columns": 30, "samples": 20}


def table_of(client, page):
    heading, *rows = csv.reader(client.get(page.context["csv_address"]).text.splitlines())
    return heading, [(int(x), int(y)) for x, y in rows]


def test_the_histogram_has_a_bar_a_row_and_a_csv_line_for_each_value_of_500_boards(client):
    page = client.get(HISTOGRAM)
    heading, rows = table_of(client, page)
    assert (heading, sum(boards for _, boards in rows)) == (["3BV", "Boards"], 500)
    assert rows == page.context["findings"].points
    assertContains(page, "<rect ", count=len(rows))
    assertContains(page, "<tr><td", count=len(rows))


def test_the_highest_chart_runs_from_no_mines_to_a_full_board_over_100_boards_each(client):
    page = client.get(HIGHEST)
    heading, rows = table_of(client, page)
    assert (heading, page.context["survey"].samples) == (["Mines", "Highest 3BV"], 100)
    assert (rows[0], rows[-2:]) == ((0, 1), [(80, 1), (81, 0)])


def test_settings_are_used_and_each_drawing_has_new_boards_and_no_job(client):
    settings = {"rows": 5, "columns": 12, "mines": 7, "topology": "torus", "samples": 300}
    one, other = (client.post(HISTOGRAM, settings, follow=True).context for _ in range(2))
    assert one["fields"].items() >= settings.items()
    assert one["findings"].points != other["findings"].points
    assert not SurveyJob.objects.exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rows": "61"}, "Rows must be a whole number from 1 to 60"),
        ({"mines": "82"}, "room for 81 mines"),
        ({"samples": "0"}, "Boards must be"),
        ({"topology": "\x00"}, "Topology must be"),
        ({"seed": "no!"}, "The seed may hold only"),
        ({"rows": "60", "columns": "60", "samples": "9999"}, "the most is 115 boards"),
    ],
)
def test_bad_settings_are_told_what_to_change_and_kept(client, settings, cause):
    page = client.post(HIGHEST, settings)
    assertContains(page, cause, status_code=400)
    assert page.context["form"].data.items() >= settings.items()


def test_a_long_chart_shows_its_progress_until_its_job_is_done(client, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_WORK", 10 * 481 * 480)
    page = client.post(HIGHEST, LONG, follow=True)
    address, key = page.context["address"], SurveyJob.objects.get().key
    assertContains(page, "Waiting for a worker")
    jobs.advance(key, 0)
    assertContains(client.get(address), "10 of 20 done")
    assert client.get(page.context["csv_address"]).status_code == 409
    jobs.advance(key, 10)
    assertNotContains(client.get(address), "hx-trigger")
    assert len(table_of(client, page)[1]) == 481


def test_a_link_to_a_long_chart_starts_nothing_but_offers_to(client):
    assertContains(client.get(HIGHEST, LONG), "Work it out")
    assert not SurveyJob.objects.exists()


def test_bars_stand_on_a_scale_of_round_numbers():
    drawn = plot([(4, 0), (5, 47)])
    assert [value for value, _ in drawn.y_ticks] == [0, 10, 20, 30, 40, 50]
    assert [bar.height for bar in drawn.bars] == ["0.000%", "94.000%"]
    assert drawn.x_ticks == [(4, "25.000%"), (5, "75.000%")]
