import itertools

from playwright.sync_api import expect

from leaderboard.models import Run
from tests.browser.maze_page import KEYS, STEPS, colour_at, expect_after, result_of, walk
from tests.browser.races.racing import challenge_between, standings, start_maze

MOVES = "**/moves/"
HELD_KEY_MS, ROUND_TRIP_MS = 50, 100


def foggy_page(open_page, player, challenge):
    page = open_page(player)
    page.goto(challenge.get_absolute_url())
    return page


def positions(moves):
    places = itertools.accumulate(map(STEPS.get, moves), lambda a, b: (a[0] + b[0], a[1] + b[1]))
    return [f"{x},{y}" for x, y in places]


def steps_without_stalling(page, moves, after_step):
    """Step at a held key's pace, and count the steps that were made at once."""
    for made, (move, position) in enumerate(zip(moves, positions(moves), strict=True)):
        page.keyboard.press(KEYS[move])
        if page.locator("canvas").get_attribute("data-position") != position:
            return made
        page.wait_for_timeout(HELD_KEY_MS)
        after_step(made)
    return len(moves)


def test_play_does_not_stall_at_a_round_trip_of_100_ms_though_it_would_with_no_answers(
    open_page, ada, ben
):
    challenge = challenge_between(ada, ben, "fog", algorithm="kruskal", width=30, height=30)
    page, held = foggy_page(open_page, ada, challenge), []
    page.route(MOVES, lambda request: held.append(request))

    def answer_after_a_round_trip(made):
        # The delay is counted in the player's steps, so a busy machine cannot lengthen it.
        if 0 < made < len(moves) - 1 and made % (ROUND_TRIP_MS // HELD_KEY_MS) == 0:
            answer()
            wait_for_request()  # The page sends the next as soon as it has read this answer.

    def answer():
        wait_for_request()
        latest = held[-1]
        held.clear()
        latest.continue_()

    def wait_for_request():
        for _ in range(3000):
            if held:
                return
            page.wait_for_timeout(10)

    moves = start_maze(page)
    assert steps_without_stalling(page, moves, answer_after_a_round_trip) == len(moves)
    page.route(MOVES, lambda request: request.continue_())
    answer()
    expect(result_of(page)).to_contain_text("Replay-checked and ranked")

    unanswered = foggy_page(open_page, ben, challenge)
    unanswered.route(MOVES, lambda request: request.abort())
    assert steps_without_stalling(unanswered, start_maze(unanswered), lambda _: None) < len(moves)
    expect(unanswered.locator("canvas")).to_have_attribute("aria-busy", "true")


def test_a_reload_keeps_the_trail(open_page, ada, ben):
    challenge = challenge_between(ada, ben, "fog", algorithm="kruskal", width=9, height=9)
    page = foggy_page(open_page, ada, challenge)
    moves = start_maze(page)[:6]
    walk(page, moves[:-1])
    with page.expect_response(lambda answer: "/moves/" in answer.url):
        walk(page, moves[-1:])

    page.reload()
    expect_after(page, moves)

    trail = [place.split(",") for place in positions(moves[:-1])]
    assert "255,255,255,255" not in {colour_at(page, int(x), int(y), 9) for x, y in trail}


def test_lost_repeated_and_reordered_requests_and_a_reload_do_no_harm(open_page, ada, ben):
    challenge = challenge_between(ada, ben, "fog", algorithm="kruskal", width=9, height=9)
    turns, sent = itertools.count(), []

    def mistreat(request):
        turn = next(turns) % 4
        sent.append(request.request.post_data)
        if turn == 1:
            request.abort()
        elif turn == 2:
            request.fetch()  # It arrives, but its answer is lost.
            request.abort()
        else:
            answer = request.fetch()
            request.fetch(post_data=sent[0])  # The first one turns up again, long after.
            request.fulfill(response=answer)

    for player in ada, ben:
        page = foggy_page(open_page, player, challenge)
        moves = start_maze(page)
        if player == ada:
            page.route(MOVES, mistreat)
        for made, move in enumerate(moves, start=1):
            walk(page, [move])
            expect_after(page, moves[:made])
            if player == ben and made == len(moves) // 2:
                page.reload()
                expect_after(page, moves[:made])
        expect(result_of(page)).to_contain_text("Replay-checked and ranked")
        assert [move for _, move in Run.objects.get(player=player).log] == moves
    assert len(sent) >= 4
    expect(standings(page)).to_contain_text("wins")
