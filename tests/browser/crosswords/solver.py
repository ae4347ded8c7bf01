from functools import cached_property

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

    def index_of(self, answer):
        return [entry.word.answer for entry in self.entries].index(answer)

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

    def compose(self, *drafts):
        """Have an input method show each text in turn, and commit none."""
        for text in drafts:
            span = {"selectionStart": len(text), "selectionEnd": len(text)}
            self._devtools.send("Input.imeSetComposition", {"text": text, **span})

    def commit(self, text):
        self._devtools.send("Input.insertText", {"text": text})

    def expect_entry(self, index, letters):
        """`letters` has a dot for each empty cell."""
        for place, letter in zip(self.entries[index].cells, letters, strict=True):
            expect(self.cell(*place)).to_have_text(letter.strip("."))

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)
