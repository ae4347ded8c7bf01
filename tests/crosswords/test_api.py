import json

import pytest

from puzzles.models import Source
from tests.crosswords.grids import WORDS, moves_for, runs


def solution(client, code):
    return client.post(f"/api/v1/puzzles/{code}/solution/").json()["solution"]


def open_run(client, code):
    return f"/api/v1/runs/{client.post('/api/v1/runs/', {'code': code}).json()['id']}"


def finish(client, run, rows):
    # Slow enough for a person, yet within the second of grace that a run just opened has.
    moves = [[100 * index, move] for index, move in enumerate(moves_for(rows))]
    return client.post(f"{run}/finish/", {"moves": moves})


@pytest.fixture
def code(make, ada):
    return make(ada, words=WORDS).json()["code"]


@pytest.fixture
def rows(code, client_for, ada):
    return solution(client_for(ada), code)


def test_the_entries_describe_the_solution(code, rows, client_for):
    clues = dict(line.split(" - ") for line in WORDS.splitlines())
    entries = client_for().get(f"/api/v1/puzzles/{code}/").json()["entries"]
    assert sorted(
        (e["direction"], e["x"], e["y"], e["length"], e["clue"]) for e in entries
    ) == sorted(
        (direction, x, y, len(text), clues[text.lower()]) for direction, x, y, text in runs(rows)
    )


def test_only_the_maker_learns_what_was_left_out_and_nobody_is_sent_an_answer(
    make, ada, client_for
):
    made = make(ada, words="walrus,Tusked\nsalmon,Pink fish\nzzz,Snore").json()
    assert [(each["word"], each["reason"]) for each in made["unplaced"]] == [
        ("ZZZ", "no_shared_letter")
    ]
    stranger = client_for()
    sent = [
        stranger.get(f"/api/v1/puzzles/{made['code']}/"),
        stranger.post("/api/v1/runs/", {"code": made["code"]}),
        stranger.get(f"/play/{made['code']}/"),
        stranger.get("/crosswords/", {"code": made["code"]}),
    ]
    assert [response.status_code for response in sent] == [200, 201, 200, 200]
    for secret in (b"WALRUS", b"SALMON", b"ZZZ"):
        assert not any(secret in response.content for response in sent)


def test_an_ambiguous_list_is_made_with_a_warning(make):
    assert "ICE CREAM" in make(words="ICE CREAM\nCAR PARK").json()["warnings"][0]
    made = make(words="ICE CREAM\nCAR PARK", separator="none").json()
    assert (made["warnings"], made["word_bank"]) == ([], ["CAR PARK", "ICE CREAM"])


def test_a_theme_needs_no_list_and_stores_none(make):
    made = make(theme="space", count=4).json()
    assert (made["code"][:21], len(made["entries"])) == ("crossword1-space-dw4-", 4)
    assert not Source.objects.exists()


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"words": ""}, "words"),
        ({"words": ["cat", "cow"]}, "words"),
        ({"words": "cat"}, "words"),
        ({"words": WORDS, "size": 400}, "size"),
        ({"words": WORDS, "separator": "?"}, "separator"),
        ({"words": WORDS, "language": 7}, "language"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(make, fields, field):
    response = make(**fields)
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])
    assert not Source.objects.exists()


def test_characters_that_no_database_holds_are_dropped(client_for):
    body = json.dumps({"kind": "crossword", "words": "cat,Pu\x00rrs\ncow,Mo\ud800os"})
    made = client_for().post("/api/v1/puzzles/", body, content_type="application/json").json()
    assert {entry["clue"] for entry in made["entries"]} == {"Purrs", "Moos"}


def test_a_wrong_grid_is_refused_without_saying_where_and_the_run_goes_on(
    code, rows, client_for, ben
):
    client = client_for(ben)
    run = open_run(client, code)
    refused = finish(client, run, ["X" + rows[0][1:], *rows[1:]])
    assert (refused.status_code, refused.json()["code"]) == (400, "not_finished")
    assert finish(client, run, rows).json()["status"] == "ranked"
    assert finish(client, open_run(client, code), rows).json()["status"] == "unranked"


def test_whoever_supplied_the_words_plays_as_assisted(make, code, rows, client_for, ben):
    make(ben, words=WORDS.replace(" - ", "\t").replace("cat", "CAT"))
    result = finish(client_for(ben), open_run(client_for(ben), code), rows).json()
    assert (result["status"], "supplied" in result["reason"]) == ("assisted", True)


def test_check_marks_wrong_cells_and_is_a_reveal(code, rows, client_for, ben):
    client = client_for(ben)
    run = open_run(client, code)
    hint = client.post(f"{run}/hint/", {"moves": [[0, "0,0=C"], [9, "2,2=X"]]}).json()
    assert hint == {"hint": {"wrong": [[2, 2]]}}
    assert finish(client, run, rows).json()["status"] == "assisted"


@pytest.mark.parametrize("path", ["/api/v1/puzzles/{}/ipuz/", "/crosswords/{}/ipuz/"])
def test_ipuz_holds_the_solution_and_is_a_reveal(code, rows, client_for, ben, path):
    client = client_for(ben)
    assert client.get(path.format(code)).status_code == 405
    assert client.post(path.format(code)).json()["solution"][0] == list(rows[0])
    assert finish(client, open_run(client, code), rows).json()["status"] == "assisted"


def test_only_a_crossword_is_exported_as_ipuz(client_for):
    response = client_for().post("/api/v1/puzzles/b4x4-a/ipuz/")
    assert (response.status_code, response.json()["code"]) == (400, "invalid_code")


def test_a_reading_is_described_without_storing_anything(client_for):
    body = {"words": "word;clue\nice cream;Cold\nICE-CREAM;Sweet\n!;Bang"}
    assert client_for().post("/api/v1/crossword/reading/", body).json() == {
        "separator": "semicolon",
        "doubts": [],
        "headings": ["word;clue"],
        "words": [{"word": "ICE CREAM", "clue": "Cold", "enumeration": "3,5"}],
        "skipped": [{"line": 4, "text": "!;Bang", "reason": "Its answer has no letters."}],
        "merged": [
            {"line": 3, "text": "ICE CREAM", "reason": "A repeat; its first clue was kept."}
        ],
    }
    assert not Source.objects.exists()


def test_a_reading_names_the_columns_and_parts_of_lines_that_it_left_out(client_for):
    body = {"words": "word,clue,level\nranger [qch],To tidy,1\nrater,To miss,2"}
    reading = client_for().post("/api/v1/crossword/reading/", body).json()
    assert reading["notes"] == ["These columns were left out: “level”."]
    assert [(each["line"], each["text"]) for each in reading["trimmed"]] == [(2, "ranger [qch]")]
