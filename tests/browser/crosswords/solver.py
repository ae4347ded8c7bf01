from playwright.sync_api import expect

from leaderboard.models import Run
from puzzles import catalogue


class Solver:
    """Starts and plays the crossword that a page is showing."""

    def __init__(self, page, puzzle):
        self.page, self.puzzle, self.entries = page, puzzle, puzzle.content.entries
        page.get_by_role("button", name="Start").click()
        expect(page.locator(".cw-field")).to_be_focused()

    @classmethod
    def of_words(cls, page, words, **given):
        kind, options = catalogue.read_request({"kind": "crossword", "words": words, **given}, None)
        puzzle = catalogue.build(kind, kind.make_code(options, "seed"))
        page.goto(puzzle.get_absolute_url())
        return cls(page, puzzle)

    def cell(self, x, y):
        return self.page.locator(f'[data-cell="{x},{y}"]')

    def expect_cursor(self, cell, clue):
        expect(self.page.locator(".cursor")).to_have_attribute("data-cell", cell)
        expect(self.page.locator(".cw-clue b")).to_have_text(clue)

    def choose(self, index):
        self.page.locator(f'[name=entry][value="{index}"]').click()

    def answer(self, index):
        return self.entries[index].word.answer

    def fill(self, spell=str.lower):
        for index in range(len(self.entries)):
            self.choose(index)
            self.page.keyboard.type(spell(self.answer(index)), delay=50)

    def confirm(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.locator("#confirm [value=yes]").click()

    def expect_result(self, status):
        expect(self.page.locator(".result-time")).to_be_visible()
        assert Run.objects.get().status == status
