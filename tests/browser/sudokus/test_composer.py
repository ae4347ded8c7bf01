from playwright.sync_api import expect

from tests.sudokus.samples import HAND_GRID, HAND_STEPS, PUZZLE, rows_of


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_grid(page, grid):
    expect(page.locator(".desk .sudoku-grid button")).to_have_text([d.strip(".") for d in grid])


def test_the_worked_example_is_clicked_out_thinned_and_played(open_page):
    page = open_page()
    page.goto("/sudoku/compose/")
    for step in HAND_STEPS.split():
        for number in step[-2:]:
            button(page, f"{step[:-2].capitalize()} {number}").press("Enter")
        expect(page.locator(".desk-status")).to_contain_text(f"s {step[-2]} and {step[-1]}.")
    expect_grid(page, HAND_GRID)
    page.reload()
    page.get_by_label("How many").select_option("70")
    button(page, "Remove digits").click()
    expect(page.locator(".desk-status")).to_contain_text("Removed 57 digits. One solution.")
    button(page, "Get its code").click()
    page.get_by_role("link", name="Play", exact=True).click()
    button(page, "Start").click()
    expect(page.locator("[role=gridcell].given")).to_have_count(24)


def test_quick_clicks_all_count_and_the_verdict_follows_them(open_page):
    page = open_page(phone=True)
    page.goto("/sudoku/compose/")
    # These six cells hold 1, 4 and 7 twice over, in a way that can be turned round.
    cells = [0, 3, 6, 9, 12, 15]
    page.evaluate("cells => cells.forEach(n => document.getElementById(`cell${n}`).click())", cells)
    expect(page.locator(".desk-status")).to_contain_text("Emptied r2c7. Several solutions.")
    expect(button(page, "Get its code")).to_be_disabled()
    button(page, "Undo").tap()
    expect(page.locator(".desk-status")).to_contain_text("Emptied r2c4. One solution.")


def test_arrow_keys_reach_any_cell(open_page):
    page = open_page()
    page.goto("/sudoku/compose/")
    button(page, "1, r1c1").press("ArrowUp")
    page.keyboard.press("Enter")
    expect(button(page, "Empty, r9c1")).to_be_focused()


def test_a_pasted_grid_is_mended_checked_and_solved(open_page):
    page = open_page()
    page.goto("/sudoku/check/")
    text = "\n".join(rows_of(PUZZLE.givens))
    page.get_by_label("The puzzle").fill(text[:-1])
    button(page, "Check, grade and solve").click()
    expect(page.get_by_text("Row 9 needs 9 cells and has 8.")).to_be_visible()
    expect(page.get_by_label("The puzzle")).to_have_value(text[:-1])
    page.get_by_label("The puzzle").fill(text)
    button(page, "Check, grade and solve").click()
    page.get_by_text("Solution", exact=True).click()
    cells = page.get_by_role("table", name="The solution").get_by_role("cell")
    expect(cells).to_have_text(list(PUZZLE.solution))
