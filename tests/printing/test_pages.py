import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from printing.models import PrintOrder
from puzzles.models import Reveal


@pytest.fixture
def client(client, ada):
    client.force_login(ada)
    return client


def test_a_guest_can_sign_in_and_come_back(client_for):
    assert "login/?next=/print/%3Fcode%3Db4x4-a" in client_for().get("/print/?code=b4x4-a").text


def test_picked_codes_and_a_model_puzzle_fill_the_form(client):
    assert "b4x4-a\np5x5-b</textarea>" in client.get("/print/?code=b4x4-a&code=p5x5-b").text
    assert 'name="width" value="23"' in client.get("/print/?like=k23x9-a").text


def test_an_orders_options_can_be_changed_and_ordered_again(client, shop):
    order_id = shop.place(count=7, last_width=33, algorithm=["prim", "kruskal"], title="Week 2")
    page = client.get("/print/", {"again": order_id}).text
    assert all(f'value="{value}"' in page for value in (7, 33, "Week 2"))
    assert re.findall(r'name="algorithm" value="(\w+)"[^>]* checked', page) == ["prim", "kruskal"]


def test_a_refused_form_keeps_what_was_typed(client):
    fields = {"kind": "maze", "width": "999", "order-title": "Week 2", "order-answers": "on"}
    response = client.post("/print/", fields)
    assert response.status_code == 400
    assert all(text in response.text for text in ('value="999"', 'value="Week 2"', "from 4 to 200"))


def test_a_spreadsheets_unicode_text_is_read_as_a_list(client):
    table = "Имя\tCode\r\nАда\tB4×4-A\r\n\t\r\nБен\tp5x5-b\r\n".encode("utf-16")
    response = client.post("/print/", {"order-file": SimpleUploadedFile("class.txt", table)})
    order = PrintOrder.objects.get()
    assert (response.url, order.codes) == (order.get_absolute_url(), ["b4x4-a", "p5x5-b"])


def test_a_preview_never_shows_or_reveals_the_answer_of_a_listed_puzzle(client):
    def preview(code):
        return client.post("/print/preview/", {"order-codes": code, "order-answers": "on"}).text

    assert "<svg" in preview("b9x9-a")
    assert "<svg" not in preview("minesweeper1-9x9-10-abc")
    assert not Reveal.objects.exists()


def test_a_sample_that_gives_its_answer_away_is_a_reveal(client):
    assert "<svg" in client.post("/print/preview/", {"kind": "minesweeper"}).text
    assert Reveal.objects.count() == 1


def test_markup_in_a_title_stays_text_on_every_page(client, shop):
    title = "<script>alert(1)</script>"
    order_id = shop.place(count=1, title=title)
    pages = [
        client.post("/print/preview/", {"kind": "maze", "order-title": title}),
        client.get("/print/orders/"),
        client.get(f"/print/orders/{order_id}/"),
    ]
    assert all(title not in page.text and "&lt;script&gt;" in page.text for page in pages)


def test_my_orders_takes_no_more_queries_for_more_orders(client, shop):
    counts = []
    for more in (1, 1, 6):
        for _ in range(more):
            shop.place(codes=["b4x4-a"])
        with CaptureQueriesContext(connection) as queries:
            client.get("/print/orders/")
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_a_progress_card_reloads_its_page_once_its_player_has_signed_out(client, shop):
    address = f"/print/orders/{shop.place(count=1)}/"
    assert "<progress" in client.get(address, headers={"HX-Request": "true"}).text
    client.logout()
    assert client.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_the_play_page_says_which_levels_suit_whom(client):
    hint = "Easy suits small children, Medium older ones, and Hard suits adults."
    assert hint in client.get("/play/b9x9-a/").text


def test_the_form_for_mosaics_speaks_of_shaded_cells(client, ada):
    client.force_login(ada)
    page = client.get("/print/?kind=minesweeper").text
    assert "Shaded cells at the end" in page
    assert page.count("Shaded cells") == 2
