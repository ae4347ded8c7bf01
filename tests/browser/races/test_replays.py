from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from leaderboard.models import Run
from leaderboard.runs import finishing, opening
from puzzles import catalogue, registry
from puzzles.models import Reveal
from tests.browser.maze_page import expect_after, expect_at, open_maze, route, walk
from tests.browser.races.racing import button, expect_accessible, finish_maze, link
from tests.playing import MAZE, winning_log

#: The ghost is only paint on a canvas, so the test listens to the walkers that are drawn there.
GHOST_SPY = """async (module) => {
  const { Walker } = await import(module);
  const { travel } = Walker.prototype;
  window.walkers = new Set();
  Walker.prototype.travel = function (...given) {
    window.walkers.add(this);
    return travel.apply(this, given);
  };
}"""


def ranked_run(player, code=MAZE, gap_ms=100):
    run, log = opening.open_run(player, catalogue.find(code)), winning_log(code, gap_ms)
    Run.objects.filter(pk=run.pk).update(
        opened_at=F("opened_at") - timedelta(seconds=log[-1][0] / 1000)
    )
    return finishing.finish(opening.own_run(player, run.pk), log)


def scrub(page, ms):
    page.get_by_role("slider", name="Position").fill(str(ms))


def test_watching_asks_first_and_can_be_paused_scrubbed_and_sped_up(open_page, ada, ben):
    run, page = ranked_run(ada, gap_ms=10_000), open_page(ben, phone=True)
    page.goto(f"/runs/{run.pk}/")
    expect_accessible(page)
    assert not Reveal.objects.exists()
    button(page, "Watch anyway").click()
    button(page, "Pause").click()
    assert Reveal.objects.get().player == ben
    for made in 7, 2:
        scrub(page, made * 10_000 - 5000)
        expect_after(page, route()[:made])
    expect(page.get_by_role("timer")).to_have_text("0:15.00")
    expect_accessible(page)
    scrub(page, run.log[-1][0] - 40_000)  # At full length, longer than an expectation waits.
    page.get_by_label("Speed").select_option("16×")
    button(page, "Play").click()
    expect_after(page, route())
    button(page, "Again").click()
    expect(button(page, "Pause")).to_be_visible()


@pytest.mark.parametrize("site", registry.sites()[1:], ids=lambda site: site.kind.name)
def test_a_replay_of_any_other_kind_winds_both_ways(open_page, ada, site):
    run = ranked_run(ada, site.kind.make_code(site.kind.read_options({}), "replay"))
    page = open_page(ada, reduced_motion="reduce")
    page.goto(f"/runs/{run.pk}/")
    expect(button(page, "Play")).to_be_visible()
    game = page.locator("[data-game]")
    untouched = game.text_content()
    scrub(page, run.log[-1][0])
    expect(game).not_to_have_text(untouched)
    scrub(page, -100)
    expect(game).to_have_text(untouched)


def test_after_a_clean_finish_a_rivals_ghost_sets_off_with_the_first_move(open_page, ada, ben):
    run, page = ranked_run(ada), open_maze(open_page(ben))
    finish_maze(page, route())
    link(page, "Race a ghost").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Race your own ghost")
    page.locator(f"#watch-{run.pk}").click()
    link(page, "Race this ghost").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Race ada’s ghost")
    expect_at(page, 0, 0)
    page.evaluate(GHOST_SPY, "/static/mazes/game/walker.js")
    walk(page, route()[:1])
    page.wait_for_function("() => [...window.walkers].some((walker) => walker.position === 35)")
    expect_after(page, route()[:1])
    finish_maze(page, route()[1:])
    expect(page.locator("[data-ghost-result]")).to_contain_text("The ghost won by")


@pytest.mark.parametrize("sort", [{"grid": "circle"}, {"bridges": True}], ids=str)
def test_a_replay_and_a_ghost_follow_the_route_on_other_grids(open_page, ada, sort):
    kind = registry.site_named("maze").kind
    code = kind.make_code(kind.read_options({"width": 9, "height": 9, **sort}), "ghost")
    cells = kind.generate(code).route
    run, page = ranked_run(ada, code), open_page(ada, reduced_motion="reduce")
    page.goto(f"/runs/{run.pk}/")
    expect(button(page, "Play")).to_be_visible()
    for made in 6, 2:
        scrub(page, run.log[made - 1][0])
        expect(page.locator("canvas")).to_have_attribute("data-position", str(cells[made]))

    link(page, "Race this ghost").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Race your own ghost")
    expect(page.locator("canvas")).to_have_attribute("data-position", str(cells[0]))
    page.evaluate(GHOST_SPY, "/static/mazes/game/walker.js")
    for key in "qwedcsza":  # One of them is the way out of the first cell.
        page.keyboard.press(key)
    page.wait_for_function(
        "(goal) => [...window.walkers].some((walker) => walker.position === goal)", arg=cells[-1]
    )
