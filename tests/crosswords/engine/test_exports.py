"""Word lists as other programs save them: tables, scored lists and flashcards."""

import itertools
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crosswords.engine.reading.reader import MOST_WARNINGS, read_list, read_reading_options
from crosswords.engine.words import WordList
from puzzles.engine.errors import OptionError

CARDS = [
    ("SEA OTTER", "Floats on its back"),
    ("HERON", "A tall bird that wades"),
    ("BROWN TROUT", "Speckled fish"),
    ("STOAT", "Turns white in winter"),
]
WORDS_ALONE = [(word, "") for word, _ in CARDS]
FILLERS = {
    "n": ["1", "2", "3", "4"],
    "score": ["50", "45", "50", "0.5"],
    "serial": ["Q17", "Q4", "Q220", "Q9"],
    "guid": ["qT4!x#Lm0a", "Bz9$kP2wEr", "fHn%YcUdxx", "Ls3&vQ8oJ"],
    "hex": ["a3f9c2", "77b0e1", "0c4d9f", "e1d2c3"],
    "tick": ["TRUE", "FALSE", "FALSE", "TRUE"],
    "link": [f"https://example.org/{name}" for name in "abcd"],
    "topic": ["nature"] * 4,
    "device": ["Plain", "Anagram", "Hidden", "Charade"],
    "pos": ["noun", "n.", "verb", "adj"],
}


def cards(line, between="\n"):
    return between.join(
        line.format(word=word.lower(), clue=clue, **{k: v[at] for k, v in FILLERS.items()})
        for at, (word, clue) in enumerate(CARDS)
    )


def pairs(text, **options):
    return [(word.shown, word.clue) for word in read_list(text, **options).words]


def told(text, **options):
    return " ".join(read_list(text, **options).word_list().warnings)


@pytest.mark.parametrize("mark", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("word", "clue"), [("answer", "wording"), ("beast", "clue"), ("Mot (FR)", "Texte")]
)
def test_one_known_name_decides_its_column_wherever_it_stands(word, clue, mark):
    columns = [(word, "{word}"), (clue, "{clue}"), ("id", "{serial}"), ("group", "{topic}")]
    for order in itertools.permutations(columns):
        header, line = map(mark.join, zip(*order, strict=True))
        assert pairs(f"Our river\n{header}\n{cards(line)}") == CARDS, header


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("wording,device,answer", "{clue},{device},{word}"),
        ("answer,wording", "{word},{clue}"),
        ("clue,beast", "{clue},{word}"),
        ("entry,definition,clue,answer", "{serial},{device},{clue},{word}"),
        ("English word,word_id,Clue text", "{word},{serial},{clue}"),
        ("word,clue", "{n},{word},{clue}"),
        ("German,English", "{word},{clue}"),
        ("Français;Anglais", "{word};{clue}"),
        ("en\tde", "{word}\t{clue}"),
        ("Front,Back", "{clue},{word}"),
        ("Science - vocabulary", "{word} - {clue}"),
    ],
)
def test_a_header_is_never_an_entry(header, line):
    reading = read_list(f"{header}\n{cards(line)}")
    assert ([(word.shown, word.clue) for word in reading.words], reading.headings) == (
        CARDS,
        [header],
    )


def test_a_first_clue_that_is_also_a_column_name_does_not_turn_the_list_round():
    assert pairs("reply,answer\n" + cards("{word},{clue}")) == [("REPLY", "answer"), *CARDS]


def test_a_list_of_languages_has_no_header():
    assert len(pairs("French,français\nGerman,allemand\nSpanish,espagnol")) == 3


@pytest.mark.parametrize("filler", ["score", "serial", "guid", "hex", "link", "word"])
@pytest.mark.parametrize("mark", [";", ",", "\t", " - "])
def test_a_clue_is_never_a_score_an_id_or_the_answer(filler, mark):
    text = cards(f"{{word}}{mark}{{{filler}}}")
    assert pairs(text) == WORDS_ALONE
    assert "were not read as clues" in told(text)


@pytest.mark.parametrize("filler", ["score", "serial", "guid", "link", "topic", "pos", "tick"])
@pytest.mark.parametrize("place", range(3))
def test_an_unnamed_column_of_other_things_is_passed_over_and_named(filler, place):
    cells = ["{word}", "{clue}"]
    cells.insert(place, f"{{{filler}}}")
    text = cards(";".join(cells))
    assert pairs(text) == CARDS
    assert f"left out: {place + 1} (“{FILLERS[filler][0]}”)" in told(text)


def test_a_score_after_a_space_is_no_part_of_a_phrase():
    assert pairs("otter 50\nheron 45\nsea otter 30") == [
        ("OTTER", ""),
        ("HERON", ""),
        WORDS_ALONE[0],
    ]


def test_numbers_before_the_words_are_spoken_of_unless_they_count_up():
    assert "such as 50, were left out" in told(cards("{score};{word}").replace("0.5", "5"))
    assert told(cards("{n} {word} - {clue}")) == ""


def test_a_spreadsheets_error_is_neither_an_answer_nor_a_clue():
    reading = read_list(cards("{word},{clue}") + "\n#REF!,Large wasp\nmink,#N/A")
    assert [(word.shown, word.clue) for word in reading.words] == [*CARDS, ("MINK", "")]
    assert [remark.line for remark in reading.skipped + reading.trimmed] == [5, 6]


def test_a_part_of_speech_between_word_and_clue_is_not_a_gap():
    text = "otter (n.) swims in rivers\nheron (n.) tall wading bird"
    assert pairs(text) == [("OTTER", "(n.) swims in rivers"), ("HERON", "(n.) tall wading bird")]


def test_a_bare_hyphen_parts_words_from_clues_but_not_compound_words():
    assert pairs(cards("{word}-{clue}")) == CARDS
    assert [clue for _, clue in pairs("x-ray\nmother-in-law\nyo-yo")] == ["", "", ""]


def test_a_tables_total_is_no_answer_though_a_scored_word_may_be_total():
    reading = read_list(cards("{word},{clue},{score}") + "\nTotal,,145.5")
    assert (len(reading.words), [remark.line for remark in reading.skipped]) == (4, [5])
    assert pairs("otter;50\ntotal;45")[-1] == ("TOTAL", "")


def test_a_header_alone_is_not_a_line_of_words():
    assert pairs("word,clue,score") == []


def test_a_clue_among_scores_is_kept():
    assert [clue for _, clue in pairs("otter;50\nheron;Wader\ntrout;45")] == ["", "Wader", ""]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("word,clue\ntwelve,12\nten,10", ["12", "10"]),
        ("twelve - 3 × 4\nten - 5+5\ndozen - 12", ["3 × 4", "5+5", "12"]),
        ("water,H2O\nmethane,CH4\nozone,O3", ["H2O", "CH4", "O3"]),
        ("cat - Stroke the ___\ndog - Walk the ___", ["Stroke the ___", "Walk the ___"]),
        ("cat The ___ purrs\ndog The ___ barks", ["The ___ purrs", "The ___ barks"]),
        ("cat,___ purrs\ndog,___ barks", ["___ purrs", "___ barks"]),
        ("cat  Kitten -> ?\ndog  Puppy -> ?", ["Kitten -> ?", "Puppy -> ?"]),
        ("cat\tPet/hunter\ndog\tPet/guard", ["Pet/hunter", "Pet/guard"]),
        ("break\tThe <br> tag\nbold\tThe <b> tag", ["The <br> tag", "The <b> tag"]),
        ("cat\t\tPurrs\nelephant\tTrumpets", ["Purrs", "Trumpets"]),
    ],
)
def test_clues_that_only_look_like_something_else_are_kept(text, clues):
    assert [clue for _, clue in pairs(text)] == clues


def test_a_clue_that_is_its_own_answer_is_left_out_by_line():
    reading = read_list("Reiher,heron\nHôtel,hotel\nForelle,trout")
    assert [word.clue for word in reading.words] == ["heron", "", "trout"]
    assert [remark.line for remark in reading.trimmed] == [2]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n" + cards("<b>{word}</b>&nbsp;[sound:a.mp3]\t<i>{clue}</i>"),
        "#separator:tab\n#html:false\n" + cards("{word}\t{clue} [sound:a.mp3]"),
        "#separator:Tab\n#guid column:1\n#tags column:4\n"
        + cards("{device}\t{word}\t{clue}\t{pos}"),
        "#separator:Pipe\n#notetype column:1\n#deck column:2\n" + cards("B|{device}|{word}|{clue}"),
        "#separator:Colon\n#deck:A\n#tags:b c\n#guid column:1\n" + cards("{guid}:{word}:{clue}"),
        "#separator:;\n#columns:Text;Word\n" + cards("{clue};{word}"),
        "#html:true\n" + cards('"<div style=""a: b;"">{word}</div>"\t{clue}<img src=a.png>'),
        "#separator: means \n" + cards("{word} means {clue}"),
        cards("<b>{word}</b>\t{clue}").replace("on its", "on<br>its"),
    ],
)
def test_anki_headers_are_obeyed_and_markup_is_taken_out(text):
    assert pairs(text) == CARDS


def test_a_cloze_is_an_answer_and_a_sentence_with_a_gap():
    text = "The {{c1::otter::beast}} eats {{c2::fish}}\n{{c1::Herons}} wade &amp; fly<br>far"
    assert pairs(text) == [("OTTER", "The ___ eats fish"), ("HERONS", "___ wade & fly far")]


def test_lines_keep_their_numbers_under_anki_headers():
    text = "#separator:tab\n#html:true\n<img src=a.png>\tA picture\n" + cards("{word}\t{clue}")
    assert [remark.line for remark in read_list(text).skipped] == [3]
    assert "formatting, pictures and sounds were left out" in told(text)


@pytest.mark.parametrize(
    "side", ["\t", ",", " - ", "/////", "::", " -> ", "~", " / ", "@@", "---", "...", "<sep>", "$"]
)
@pytest.mark.parametrize("card", ["\n", "\n\n", ";", ";;", "###", "###\n", "\n***\n", "<card>"])
def test_quizlet_may_part_sides_and_cards_with_anything(side, card):
    assert pairs(cards(f"{{word}}{side}{{clue}}", card)) == CARDS


def test_a_word_in_capitals_may_part_the_sides():
    assert pairs(cards("{word} SEP {clue}")) == CARDS


@pytest.mark.parametrize("side", ["\t", " - "])
def test_a_clue_may_run_on_where_empty_lines_part_the_cards(side):
    text = cards(f"{{word}}{side}{{clue}}", "\n\n").replace("bird that", "bird\nthat")
    assert pairs(text) == CARDS
    assert "Line 4, and any like it, was read as more of the clue" in told(text)


def test_a_scored_lists_tags_are_not_clues():
    assert pairs(cards("{word};{score};#{device}")) == WORDS_ALONE


def test_a_semicolon_in_a_clue_does_not_end_a_card():
    text = cards("{word}\t{clue}", ";").replace("tall bird", "tall bird; one")
    assert pairs(text)[1] == ("HERON", "A tall bird; one that wades")
    assert "“;” was read as the end of each entry" in told(text)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_clue_may_stand_under_its_word_unless_there_are_only_words(between):
    text = cards("{word}\n{clue}", between)
    assert pairs(text) == CARDS
    assert "the clue for the line above it" in told(text)
    assert len(pairs(text, separator="none")) == 8


def test_another_sign_can_be_chosen_over_a_usual_mark():
    text = "otter/swims, dives\nheron/wades, flies"
    assert pairs(text, separator="other") == [("OTTER", "swims, dives"), ("HERON", "wades, flies")]
    with pytest.raises(OptionError, match="No other sign"):
        read_list("otter\nheron", separator="other")


@pytest.mark.parametrize("mark", ["\t", " - ", ": "])
def test_a_note_in_brackets_is_no_part_of_an_answer(mark):
    words = ["ranger [qch]", "prêter (à qqn: qch)", "rentrer(1)", "(se) laver", "trier"]
    reading = read_list("\n".join(f"{word}{mark}to do (it)" for word in words))
    assert [word.shown for word in reading.words] == [
        "RANGER",
        "PRÊTER",
        "RENTRER",
        "LAVER",
        "TRIER",
    ]
    assert {word.clue for word in reading.words} == {"to do (it)"}
    assert [remark.line for remark in reading.trimmed] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("# birds", "Line 5 (“# birds”) was skipped"),
        ("🐱", "Line 5 (“🐱”) was skipped"),
        ("Down", "Line 5 (“Down”): It was left out as a heading"),
        ("heron - Grey", "Line 5 (“HERON”): A repeat; its first clue was kept"),
        ("actor/actress - On stage", "“actor/actress” on line 5 was read as one answer"),
        ("dozen - 12", "“12” on line 5 was read as a clue"),
        ("eats eggs", "on line 5 was read as an answer with no clue"),
        ("bold - <b>Thick</b>", "“</b>” was kept as it is written"),
    ],
)
def test_whatever_is_dropped_or_guessed_is_in_the_warnings(line, warning):
    clean = cards("{word} - {clue}")
    assert told(clean) == ""
    assert warning in told(f"{clean}\n{line}")


def test_warnings_that_are_too_many_to_list_are_counted():
    text = cards("{word},{clue}") + "\n???,A mystery" * (MOST_WARNINGS + 3)
    assert told(text).endswith("Further lines like those: 3.")


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("école\ncœur\nforêt\nça", "", "ECOLE COEUR FORET CA"),
        ("Bär\nCafé", "de", "BAER CAFE"),
        ("niño\ncafé", "es", "NIÑO CAFE"),
        ("ёжик\nйод", "ru", "ЕЖИК ЙОД"),
        ("がっこう\nパン", "", "がっこう パン"),
    ],
)
def test_accents_can_be_dropped_as_the_language_does_it(text, language, expected):
    words = read_list(text, language=language, drop_accents=True).words
    assert [word.cells for word in words] == list(map(list, expected.split()))


def test_words_that_differ_only_in_accents_are_merged_when_those_go():
    reading = read_list("côte - Côté mer\ncôté - Bord\nété - Saison", drop_accents=True)
    assert (reading.words[0].clue, reading.merged[0].line) == ("Côté mer", 2)
    assert WordList.load(reading.word_list().dump()).drop_accents


@pytest.mark.parametrize("name", ["Turkish", " türkçe", "TR"])
def test_a_language_may_be_given_by_name(name):
    assert read_reading_options({"language": name})["language"] == "tr"


PIECES = ["cat", "dog b", "word", "clue", "German", "50", "#html:true", "#separator:", "#columns:"]
PIECES += ["#guid column:1", "{{c1::a}}", "<b>", "&#0;", "&#xd800;", "///", *'\n\n\n\t,; "()']


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_export_is_read_into_words_that_can_be_stored_and_sent_between_processes(text):
    reading = pickle.loads(pickle.dumps(read_list(text)))
    for word in reading.words:
        assert b"\x00" not in (word.spelling + word.clue).encode()
        assert word.clue.upper() != word.shown
