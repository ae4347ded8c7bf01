"""The book builder, through its pages."""

import html
import io
import json
import random
import re
from contextlib import suppress
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image

from background import leases
from mazesite import cleanup
from play.players.deletion import delete_account
from printing.drafts import editing, filling, forms, leafing, limits
from printing.engine.options import MOST_CHAPTERS
from printing.engine.plans import Role
from printing.models import Draft, DraftCharge, PrintOrder
from puzzles import catalogue
from puzzles.engine.errors import ConflictError
from puzzles.models import Reveal, StoredPuzzle
from tests.printing import reading

HTMX = {"HX-Request": "true"}
BOOK = {"title": "Hedges", "paper": "a5", "answers": True, "captions": "full"}


def chapter(title, count=2, **fields):
    return {"kind": "maze", "title": title, "count": count, "width": 5, **fields}


def fill():
    while draft := leases.claim(Draft.objects.order_by("free_at")):
        filling.carry_out(draft)


def fresh(draft):
    return Draft.objects.get(pk=draft.pk)


def started(player, *chapters, **options):
    draft = editing.start(player, BOOK | options, chapters)
    fill()
    return fresh(draft)


def hidden(page, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page.text)[1])


def as_left_alone(page):
    """What a browser sends for a step's form."""
    shown = hidden(page, "shown")
    values = {name: value for name, value in json.loads(shown).items() if value is not False}
    return {f"order-{name}": value for name, value in values.items()} | {"shown": shown}


def page_of(draft, role):
    return next(page.number for page in leafing.plan_of(draft).pages if page.role is role)


@pytest.fixture
def client(client, ada):
    client.force_login(ada)
    return client


@pytest.fixture
def draft(ada):
    return started(ada, chapter("One"), chapter("Two", 3, width=6))


@pytest.fixture
def url(draft):
    return draft.get_absolute_url()


def test_what_was_leafed_through_is_what_is_printed(client, shop, draft, url):
    gone = draft.codes[1][1]
    client.post(f"{url}swap/", {"code": gone, "revision": draft.revision})
    client.post(f"{url}reveal/")
    swapped = fresh(draft)
    assert [a == b for a, b in zip(draft.all_codes, swapped.all_codes, strict=True)] == [
        *(True, True, True, False, True)
    ]

    count = len(leafing.plan_of(swapped).pages)
    spreads = [client.get(url, {"page": number}).text for number in (1, *range(2, count + 1, 2))]
    seen = [
        text
        for each in spreads
        for text in re.findall(r'<svg class="paper.*?"under"', each, re.DOTALL)
    ]
    client.post(f"{url}order/", {"revision": swapped.revision})
    shop.work()
    printed = reading.page_texts(shop.fetch(PrintOrder.objects.get().pk))
    assert list(map(reading.MAZE_CODE.findall, seen)) == list(
        map(reading.MAZE_CODE.findall, printed)
    )
    assert gone not in " ".join(printed)
    assert swapped.codes[1][1] in " ".join(printed)


def test_a_book_that_changed_after_it_was_seen_is_not_ordered(client, draft, url):
    seen = hidden(client.get(url), "revision")
    editing.swap(draft, draft.all_codes[0])
    assert "changed in another tab" in client.get(url, {"revision": seen}).text
    assert "changed since" in client.post(f"{url}order/", {"revision": seen}, follow=True).text
    assert not PrintOrder.objects.exists()


def test_a_second_tab_gets_the_same_order_until_the_book_changes(client, draft, url):
    first, second = (client.post(f"{url}order/", {"revision": draft.revision}) for _ in "ab")
    assert first.url == second.url
    changed = editing.change_options(fresh(draft), {"author": "Ada"})
    assert "Order again" in client.get(url).text
    client.post(f"{url}order/", {"revision": changed.revision})
    new, old = PrintOrder.objects.all()
    assert new.codes == old.codes == draft.all_codes
    assert client.get("/print/", {"again": old.pk}).url == f"{url}title/"


def test_an_order_leads_back_to_its_book_for_as_long_as_that_is_kept(client, shop, draft, url):
    order = editing.place_order(draft, str(draft.revision)).get_absolute_url()
    shop.work()
    for page in (client.get(order), client.get(order, headers=HTMX), client.get("/print/orders/")):
        assert f'href="{url}">Open the book' in page.text
        assert "Order again" not in page.text
    client.post(f"{url}delete/")
    assert "Order again" in client.get(order).text
    assert client.get(f"{order}pdf/").getvalue().startswith(b"%PDF")
    assert client.get(f"{url}status/", headers=HTMX)["HX-Redirect"] == "/print/books/"


def test_swapping_from_a_stale_page_replaces_nothing_more(client, draft, url):
    stale = {"code": draft.all_codes[0], "revision": draft.revision}
    client.post(f"{url}swap/", stale)
    once = fresh(draft).all_codes
    assert "already been replaced" in client.post(f"{url}swap/", stale, headers=HTMX).text
    assert fresh(draft).all_codes == once


def test_a_key_is_covered_until_it_is_revealed_and_so_is_a_new_one(client, draft, url):
    keys = {"page": page_of(draft, Role.KEYS)}
    covered = client.get(url, keys).text
    assert "This page shows answers" in covered
    assert draft.all_codes[0] not in covered
    assert not Reveal.objects.exists()

    client.post(f"{url}reveal/")
    assert draft.all_codes[0] in client.get(url, keys).text
    answers = {catalogue.find(code).fingerprint for code in draft.all_codes}
    assert set(Reveal.objects.values_list("fingerprint", flat=True)) == answers

    editing.swap(draft, draft.all_codes[0])
    assert "This page shows answers" in client.get(url, keys).text


def test_a_sheet_that_gives_its_answer_away_is_covered_too(client, ada):
    mosaics = {"kind": "minesweeper", "count": 2, "width": 4}
    draft = started(ada, mosaics, answers=False, printer="kdp", paper="6x9")
    url = draft.get_absolute_url()
    sheets = {"page": page_of(draft, Role.PUZZLES)}
    assert draft.all_codes[0] not in client.get(url, sheets).text
    assert client.get(url, {"page": 0}).status_code == 200
    assert not Reveal.objects.exists()
    client.post(f"{url}reveal/", {"sheets": "on"})
    assert draft.all_codes[0] in client.get(url, sheets).text
    assert [each.way for each in Reveal.objects.all()] == [Reveal.Way.SHEET] * 2


def test_a_tab_left_open_saves_only_what_was_changed_in_it(client, draft, url):
    first, second = (as_left_alone(client.get(f"{url}title/")) for _ in "ab")
    client.post(f"{url}title/", first | {"order-title": "Thorns"})
    client.post(f"{url}title/", second | {"order-author": "Ada"})
    assert fresh(draft).options == draft.options | {"title": "Thorns", "author": "Ada"}
    assert fresh(draft).codes == draft.codes


@pytest.mark.parametrize("step", ["title", "chapters", "look"])
def test_passing_through_a_step_changes_nothing(client, draft, url, step):
    assert (
        client.post(f"{url}{step}/", as_left_alone(client.get(f"{url}{step}/"))).status_code == 302
    )
    assert fresh(draft).revision == draft.revision


def test_a_refused_step_keeps_what_was_typed_and_saves_nothing(client, draft, url):
    changes = {"order-title": "<b>Thorns", "order-destination": "booklet"}
    page = client.post(f"{url}title/", as_left_alone(client.get(f"{url}title/")) | changes)
    assert page.status_code == 400
    assert "A4 or Letter" in page.text
    assert 'value="&lt;b&gt;Thorns"' in page.text
    assert fresh(draft).options == draft.options


def test_a_chapter_changed_in_another_tab_is_replaced_only_when_asked_twice(client, draft, url):
    key = draft.chapters[0]["key"]
    address = f"{url}chapters/{key}/"
    mine = {"kind": "maze", "order-count": 4, "stamp": hidden(client.get(address), "stamp")}
    editing.save_chapter(draft, key, chapter("Theirs"))
    refused = client.post(address, mine, headers=HTMX)
    assert "another tab" in refused.text
    assert fresh(draft).count == 5
    client.post(address, mine | {"stamp": hidden(refused, "stamp")})
    assert fresh(draft).count == 7


def test_puzzles_are_kept_unless_they_would_be_made_differently(client, draft, url):
    one, two = (each["key"] for each in draft.chapters)
    client.post(f"{url}chapters/{two}/arrange/", {"action": "up"})
    assert fresh(draft).codes == draft.codes[::-1]
    editing.save_chapter(fresh(draft), one, chapter("Longer", 4))
    editing.save_chapter(fresh(draft), two, chapter("Wider", 3, width=9))
    fill()
    wider, longer = fresh(draft).codes
    assert longer[:2] == draft.codes[0]
    assert len(set(longer)) == 4
    assert [code[:3] for code in wider] == ["b9x"] * 3
    assert editing.change_options(fresh(draft), {"captions": "none"}).is_complete
    assert editing.change_options(fresh(draft), {"paper": "8.5x8.5"}).made < 7


@pytest.mark.parametrize("per_page", [1, 4])
def test_captions_and_a_printer_s_gutter_never_replace_a_puzzle(ada, per_page):
    draft = first = started(ada, chapter("One", width=12, per_page=per_page))
    for change in (
        {"captions": "none"},
        {"qr_codes": True},
        {"printer": "lulu"},
        {"levels": "words"},
    ):
        draft = editing.change_options(draft, change)
        assert draft.codes == first.codes


def test_a_preview_says_how_many_puzzles_its_change_would_replace(client, draft, url):
    title = as_left_alone(client.get(f"{url}title/"))
    assert "anew" not in client.post(f"{url}title/preview/", title).text
    square = title | {"order-paper": "8.5x8.5"}
    assert "5 puzzles are made anew" in client.post(f"{url}title/preview/", square).text
    wider = {"kind": "maze", "order-count": 9, "width": 9}
    address = f"{url}chapters/{draft.chapters[0]['key']}/preview/"
    assert "2 puzzles are made anew" in client.post(address, wider).text
    assert fresh(draft).codes == draft.codes


def test_a_preview_warns_of_too_many_pages_before_their_puzzles_are_made(client, ada):
    url = started(ada, chapter("One"), printer="kdp").get_absolute_url()
    for count, is_warned in ((600, False), (700, True)):
        page = client.post(f"{url}chapters/new/preview/", {"kind": "maze", "order-count": count})
        assert ("at most 828" in page.text) is is_warned


def test_saving_a_chapter_keeps_the_order_in_which_its_shapes_take_turns(client, ada):
    shapes = ["star", "cat", "heart"]
    draft = started(ada, chapter("Shapes", 3, width=12, shape=shapes))
    form = {"kind": "maze", "order-count": 3, "width": 12, "shape": sorted(shapes)}
    client.post(f"{draft.get_absolute_url()}chapters/{draft.chapters[0]['key']}/", form)
    assert fresh(draft).chapters[0]["fields"]["shape"] == shapes
    assert fresh(draft).codes == draft.codes


def test_a_chapter_removed_in_another_tab_can_be_saved_as_a_new_one(client, draft, url):
    key = draft.chapters[0]["key"]
    address = f"{url}chapters/{key}/"
    mine = {"kind": "maze", "order-count": 4, "stamp": hidden(client.get(address), "stamp")}
    editing.remove_chapter(draft, key)
    refused = client.post(address, mine, headers=HTMX)
    assert "removed in another tab" in refused.text
    client.post(address, mine | {"stamp": hidden(refused, "stamp")})
    assert [each["fields"]["count"] for each in fresh(draft).chapters] == [3, 4]


def test_a_chapter_of_another_kind_keeps_its_title_and_count(client, draft, url):
    page = client.get(f"{url}chapters/{draft.chapters[1]['key']}/", {"kind": "sudoku"})
    assert (hidden(page, "order-title"), hidden(page, "order-count")) == ("Two", "3")


def test_a_full_book_offers_no_form_for_another_chapter(client, ada):
    draft = editing.start(ada, BOOK, [chapter("One")] * MOST_CHAPTERS)
    page = client.get(f"{draft.get_absolute_url()}chapters/new/", follow=True)
    assert "Remove one first" in page.text


def test_a_listed_chapter_prints_its_own_puzzles_and_no_others(client, shop, draft, url):
    client.post(f"{url}chapters/new/", {"order-codes": "Mine:\n1. b9x9-a\n2. B7X7-B"})
    fill()
    book, mine = fresh(draft), ["b9x9-a", "b7x7-b"]
    assert book.codes == [*draft.codes, mine]
    spread = client.get(url, {"page": leafing.plan_of(book).page_of(5)}).text
    assert "b9x9-a" in spread
    assert 'value="b9x9-a"' not in spread
    assert "b9x9-a\nb7x7-b<" in client.get(f"{url}chapters/{book.chapters[2]['key']}/").text

    assert editing.change_options(editing.renew_puzzles(book), {"paper": "8x10"}).all_codes == mine
    fill()
    client.post(f"{url}order/", {"revision": fresh(draft).revision})
    shop.work()
    assert reading.printed_codes(shop.fetch(PrintOrder.objects.get().pk))[5:7] == mine


@pytest.mark.parametrize(
    ("codes", "said"),
    [
        ("", "no codes"),
        ("b9x9-a\nb3x4-a", "Line 2"),
        ("b9x9-a\nb9x9-a", "twice"),
        ("b8x8-a", "sealed"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(client, draft, url, codes, said):
    sealed = catalogue.store(catalogue.find("b8x8-a"))
    StoredPuzzle.objects.filter(pk=sealed.pk).update(sealed_until=timezone.now() + timedelta(1))
    for action in ("", "preview/"):
        assert said in client.post(f"{url}chapters/new/{action}", {"order-codes": codes}).text
    assert fresh(draft).revision == draft.revision


def test_previews_show_no_listed_puzzle_that_gives_its_answer_away(client, ada):
    kind, options = catalogue.read_request({"kind": "minesweeper"}, None)
    code = kind.make_code(options, "a")
    url = started(ada, {"codes": [code]}).get_absolute_url()
    for address in ("chapters/new/preview/", "title/preview/", "look/preview/"):
        page = client.post(url + address, {"order-codes": kind.make_code(options, "b")})
        assert page.status_code == 200
        assert "Mosaic 1" not in page.text
    assert not Reveal.objects.exists()


def test_a_cover_for_a_picture_is_saved_only_with_one(client, ada):
    draft = started(ada, chapter("One"), printer="kdp")
    address, picture = f"{draft.get_absolute_url()}cover/", io.BytesIO()
    assert "Choose a picture" in client.post(address, {"order-cover": "picture"}).text
    assert fresh(draft).options == draft.options

    Image.new("RGB", (60, 90), "teal").save(picture, "PNG")
    upload = SimpleUploadedFile("small.png", picture.getvalue())
    assert client.post(address, {"order-cover": "picture", "picture": upload}).status_code == 302
    preview = client.post(f"{address}preview/").text
    assert preview.index("may look blurred") < preview.index("<details")


@pytest.mark.parametrize(("count", "is_thick"), [(70, False), (90, True)])
def test_a_booklet_too_thick_to_fold_is_warned_of(client, ada, count, is_thick):
    draft = started(ada, chapter("One", count), paper="a4", booklet=True, answers=False)
    assert ("hard to fold" in client.get(draft.get_absolute_url()).text) is is_thick


@pytest.mark.parametrize("seed", range(3))
def test_any_edits_end_in_a_whole_book_of_the_asked_puzzles_with_no_repeat(ada, seed):
    pick = random.Random(seed)

    def contents():
        listed = {"codes": [f"b8x8-{pick.randrange(10**6)}" for _ in range(pick.randint(1, 3))]}
        made = chapter("Made", pick.randint(1, 4), width=pick.randint(5, 7))
        return pick.choice([listed, made, made])

    draft = started(ada, contents(), contents())
    for _ in range(20):
        key = pick.choice(draft.chapters)["key"]
        paper = pick.choice(["a5", "8.5x8.5"])
        edit, *arguments = pick.choice(
            [
                (editing.save_chapter, None, contents()),
                (editing.save_chapter, key, contents()),
                (editing.move_chapter, key, pick.choice([-1, 1])),
                (editing.remove_chapter, key),
                (editing.change_options, {"paper": paper, "avoid_earlier": pick.random() < 0.5}),
                (editing.swap, pick.choice(draft.all_codes or [""])),
            ]
        )
        with suppress(ConflictError):
            draft = edit(draft, *arguments)
        if pick.random() < 0.5:
            fill()  # The next edit then comes from a page that is out of date.
    fill()
    draft = fresh(draft)
    for each in draft.chapters:
        asked = each["fields"]
        if "codes" in asked:
            assert each["codes"] == asked["codes"]
        else:
            assert [code[:3] for code in each["codes"]] == [f"b{asked['width']}x"] * asked["count"]
    stored = StoredPuzzle.objects.filter(code__in=draft.all_codes)
    assert len({each.fingerprint for each in stored}) == draft.count


def test_the_last_chapter_stays(client, draft, url):
    first, last = (f"{url}chapters/{each['key']}/arrange/" for each in draft.chapters)
    assert [client.post(each, {"action": "remove"}).status_code for each in (first, last)] == [
        302,
        409,
    ]
    assert fresh(draft).codes == draft.codes[1:]


def test_a_chapter_keeps_its_own_words(client, draft, url):
    words = "hedge, A green wall\ngarden, Where it grows\ngate, The way in\ncentre, The goal"
    client.post(f"{url}chapters/new/", {"kind": "crossword", "order-count": 1, "words": words})
    fill()
    added = fresh(draft).chapters[-1]
    assert catalogue.find(added["codes"][0]).kind.source_key(added["codes"][0])
    address = f"{url}chapters/{added['key']}/"
    assert words in client.get(address).text

    client.post(address, {"kind": "crossword", "order-count": 1, "words": words})
    assert fresh(draft).codes[-1] == added["codes"]


def test_a_list_too_long_to_keep_as_typed_is_kept_as_its_source(client, draft, url, monkeypatch):
    monkeypatch.setattr(forms, "_MOST_TYPED", 10)
    words = {"kind": "crossword", "order-count": 1, "words": "hedge\ngarden\ngate"}
    client.post(f"{url}chapters/new/", words)
    page = client.get(f"{url}chapters/{fresh(draft).chapters[-1]['key']}/")
    assert "Keep the same word list" in page.text


def test_a_book_can_repeat_nothing_from_one_that_is_not_ordered_yet(ada):
    # There are only about a hundred of these.
    cheese = chapter("Cheese", 20, width=4, height=4, algorithm="cheese")
    first, second = started(ada, cheese), started(ada, cheese, avoid_earlier=True)
    second = editing.swap(second, second.all_codes[0])
    codes = first.all_codes + second.all_codes
    assert len({catalogue.find(code).fingerprint for code in codes}) == 40


def test_a_copy_has_the_same_puzzles_unless_it_must_not_repeat_them(ada, draft):
    twin = editing.copy(draft)
    assert (str(twin), twin.codes) == ("Hedges (copy)", draft.codes)
    assert editing.change_options(twin, {"avoid_earlier": True}).made == 0
    fill()
    assert editing.copy(fresh(twin)).made == 0
    assert fresh(draft).codes == draft.codes


def test_making_shows_progress_and_goes_on_after_a_worker_is_lost(client, ada, monkeypatch):
    monkeypatch.setattr(filling, "SLICE_SECONDS", 0)
    draft = editing.start(ada, BOOK, [chapter("One", 3)])
    filling.carry_out(leases.claim(Draft.objects.all()))
    assert "1 of 3" in client.get(draft.get_absolute_url()).text
    kept, lost = fresh(draft).all_codes, leases.claim(Draft.objects.all())
    assert leases.claim(Draft.objects.all()) is None

    Draft.objects.update(free_at=timezone.now())
    fill()
    done = fresh(draft).all_codes
    filling.carry_out(lost)
    assert fresh(draft).all_codes == done
    assert done[:1] == kept
    assert len(set(done)) == 3


def test_work_on_a_draft_that_was_edited_meanwhile_is_done_again(ada):
    draft = editing.start(ada, BOOK, [chapter("One")])
    held = leases.claim(Draft.objects.all())
    editing.save_chapter(draft, draft.chapters[0]["key"], chapter("One", width=7))
    filling.carry_out(held)
    fill()
    assert [code[:3] for code in fresh(draft).all_codes] == ["b7x"] * 2


def test_players_take_turns_however_many_books_they_start(ada, ben, monkeypatch):
    monkeypatch.setattr(filling, "SLICE_SECONDS", 0)
    for player in (ada, ada, ada, ben):
        editing.start(player, BOOK, [chapter("One")])
    for _ in range(2):
        filling.carry_out(leases.claim(Draft.objects.order_by("free_at")))
    assert ben.drafts.get().made == 1


def test_a_chapter_that_cannot_be_filled_says_so_until_it_is_changed(client, ada):
    cheese = chapter("Cheese", 200, width=4, height=4, algorithm="cheese")
    draft = started(ada, chapter("One"), cheese)
    assert "Chapter 2" in client.get(draft.get_absolute_url()).text
    assert StoredPuzzle.objects.count() == draft.made > 2
    editing.save_chapter(draft, draft.chapters[1]["key"], cheese | {"count": 5})
    assert fresh(draft).is_complete
    assert not fresh(draft).reason


def test_new_puzzles_and_drafts_count_against_limits(
    client, ada, draft, url, settings, monkeypatch
):
    settings.PRINT_PUZZLES_A_DAY = 6
    swapped = editing.swap(draft, draft.all_codes[0])
    assert "0 of 6" in client.get("/print/books/").text
    fields = {"code": swapped.all_codes[0], "template": "children"}
    for address in (f"{url}renew/", f"{url}swap/", "/print/books/"):
        page = client.post(address, fields, follow=True)
        assert "all their new puzzles for today" in page.text
        assert "Hedges" in page.text
    assert Draft.objects.get().codes == swapped.codes

    monkeypatch.setattr(limits, "MOST_DRAFTS", 2)
    first, second = (client.post(f"{url}copy/", follow=True).text for _ in "ab")
    assert "This is the copy" in first
    assert "as many books as you may keep" in second
    assert Draft.objects.count() == 2


def test_a_draft_keeps_its_puzzles_stored_and_goes_with_its_account(ada, draft):
    StoredPuzzle.objects.update(created_at=timezone.now() - timedelta(days=9))
    assert cleanup.remove_unused_puzzles() == 0
    editing.place_order(draft, str(draft.revision))
    delete_account(ada)
    assert not Draft.objects.exists()
    assert not DraftCharge.objects.exists()
