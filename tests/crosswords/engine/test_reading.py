import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crosswords.engine.reading.reader import MAX_LINES, read_list, read_reading_options
from crosswords.engine.reading.rows import SEPARATORS
from crosswords.engine.words import Word
from puzzles.engine.errors import OptionError

PETS = [("CAT", "It purrs"), ("DOG", "It barks at the door"), ("FISH", "It swims in a tank")]


def pairs(text, **options):
    return [(word.shown, word.clue) for word in read_list(text, **options).words]


def answers(text, **options):
    return [word.answer for word in read_list(text, **options).words]


def pets(line):
    return "\n".join(
        line.format(n=n, word=word.lower(), clue=clue) for n, (word, clue) in enumerate(PETS, 1)
    )


@pytest.mark.parametrize(
    "mark",
    ["\t", "   ", "- ", "–", "=", "，", " - ", " – ", " — ", ";", "; ", ": ", ",", ", ", "|", " "],
)
@pytest.mark.parametrize("start", ["", "{n}. ", "{n}) ", "({n}) ", "{n} ", "{n}.\t", "- ", "• "])
def test_every_separator_is_found_under_every_numbering(mark, start):
    reading = read_list(pets(start + "{word}" + mark + "{clue}"))
    assert [(word.shown, word.clue) for word in reading.words] == PETS
    assert reading.doubts == []


@pytest.mark.parametrize(
    "text",
    [
        "word,clue\n" + pets("{word},{clue}"),
        "Answer\tDefinition\n" + pets("{word}\t{clue}"),
        "word clue\n" + pets("{word} {clue}"),
        "Clue;Answer\n" + pets("{clue};{word}"),
        "No.,Word,Clue,Topic\n" + pets("{n},{word},{clue},pets"),
        "Слово;Подсказка\n" + pets("{word};{clue}"),
        "sep=;\nword;clue\n" + pets("{word};{clue}"),
        "Our pets,,\n,,\n,word,clue\n" + pets(",{word},{clue}") + "\n,,\n",
        "Our pets\n" + pets("{word} - {clue}"),
        "Our pets\n\n" + pets("{word} {clue}"),
        "Week 3: pets\n" + pets("{word}: {clue}"),
        "# made on Monday\n" + pets("{word} {clue}"),
        "Animal,Clue\n" + pets("{word},{clue}"),
        "Word;English\n" + pets("{word};{clue}"),
        "Across\n" + pets("{n}. {word} - {clue}").replace("\n2.", "\nDown:\n2."),
        pets("word,clue\n{word},{clue}"),
        pets("a) {word}: {clue}"),
        pets("{n}\t{word}\t{clue}"),
        pets('"{word}","{clue}"'),
        pets('"{word}", "{clue}"'),
        pets('"{word} - {clue}"'),
        pets("{word}\t\t{clue}\t"),
        pets("  {word}\u00a0-\u00a0{clue}  \n"),
        "\ufeff" + pets("{word}\u200b,{clue}\x00").replace("\n", "\r\n"),
        pets("{word},{clue}").replace("\n", "\r"),
    ],
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(text):
    assert pairs(text) == PETS


def test_marks_inside_clues_do_not_change_the_separator():
    text = "cat,A pet; it purrs: loudly\ndog,Loyal - and loud\nfish,Cod, say; or a verb"
    assert pairs(text) == [
        ("CAT", "A pet; it purrs: loudly"),
        ("DOG", "Loyal - and loud"),
        ("FISH", "Cod, say; or a verb"),
    ]


def test_marks_in_some_clues_do_not_beat_the_first_space():
    text = "estate all you own; assets\nlife a state of being\naim a goal, or plan\nsun our star"
    assert answers(text) == ["ESTATE", "LIFE", "AIM", "SUN"]


def test_quoted_cells_may_hold_separators_quotes_and_line_ends():
    text = 'cat,"Small, ""furry""\npet"\ndog,"Woof" sayer\nfish,"Swims'
    assert [clue for _, clue in pairs(text)] == ['Small, "furry" pet', '"Woof" sayer', '"Swims']


def test_the_word_word_can_be_an_answer():
    assert answers("word,Part of a sentence\nclue,It helps a detective") == ["WORD", "CLUE"]


@pytest.mark.parametrize(
    "text", ["cat\ndog\nfish", "cat, dog, fish", "cat,\ndog,\nfish", "Pets:\ncat\ndog\nfish"]
)
def test_words_alone_have_no_clues(text):
    assert pairs(text) == [("CAT", ""), ("DOG", ""), ("FISH", "")]


def test_two_words_a_line_are_said_to_be_ambiguous_until_the_user_chooses():
    text = "ICE CREAM\nHOT DOG"
    assert "“ICE CREAM” was read as the answer “ICE” and its clue" in read_list(text).doubts[0]
    assert answers(text, separator="none") == ["ICECREAM", "HOTDOG"]
    assert read_list(text, separator="none").doubts == []
    assert read_list(text, separator="space").doubts == []


def test_a_phrase_among_single_words_stays_one_answer_and_says_so():
    reading = read_list("apple\nice cream\npear")
    assert [word.shown for word in reading.words] == ["APPLE", "ICE CREAM", "PEAR"]
    assert "“ice cream” was read as one answer" in reading.doubts[0]


def test_a_lone_first_word_is_a_doubtful_heading_that_the_user_can_overrule():
    text = "Pets\n" + pets("{word},{clue}")
    assert "“Pets” was read as a heading" in read_list(text).doubts[0]
    assert answers(text, first_row="entry") == ["PETS", "CAT", "DOG", "FISH"]
    assert answers("pets\ncat\ndog", first_row="heading") == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("line", "doubt"),
    [("{word},{clue},easy", "more than two"), ("{clue}\t{word}", "second column")],
)
def test_unnamed_columns_are_read_with_a_warning(line, doubt):
    text = pets(line)
    assert pairs(text) == PETS
    assert doubt in read_list(text).doubts[0]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("NEW YORK CITY\nLOS ANGELES\nRIO DE JANEIRO", "as the answer “LOS”"),
        ("life a state; living\naim a goal; a plan\nsun our own star", "as the answer “life”"),
        ("cat-a small pet\ndog-it barks loudly", "has a hyphen"),
        ("Animal,Tier\ncat,gato\ndog,perro\nowl,búho", "was read as an entry"),
        ("tip,hint\ncat,pet\ndog,hound", "was read as a heading"),
    ],
)
def test_a_list_that_could_mean_something_else_says_so(text, doubt):
    assert doubt in read_list(text).doubts[0]


def test_duplicates_are_merged_and_keep_the_first_clue():
    reading = read_list("dog,Barks\ncat\nCAT,Purrs\nD-O-G,Wags")
    assert [(word.shown, word.clue) for word in reading.words] == [
        ("DOG", "Barks"),
        ("CAT", "Purrs"),
    ]
    assert [remark.line for remark in reading.merged] == [3, 4]


def test_a_skipped_line_is_named_in_the_warnings():
    warnings = read_list(pets("{word},{clue}") + "\n\n???,A mystery").word_list().warnings
    assert warnings == ["Line 5 (“???,A mystery”) was skipped. Its answer has no letters."]


def test_a_line_with_another_separator_is_skipped_and_not_made_one_long_answer():
    reading = read_list(pets("{word} - {clue}") + "\nowl: It hoots")
    assert [word.answer for word in reading.words] == ["CAT", "DOG", "FISH"]
    assert reading.skipped[0].line == 4


@pytest.mark.parametrize(
    ("text", "language", "cells", "lengths"),
    [
        ("ice cream", "", "ICECREAM", "3,5"),
        ("T-shirt", "", "TSHIRT", "1,5"),
        ("o’clock", "", "OCLOCK", "6"),
        ("U.S.A.", "", "USA", "3"),
        ("ёжик", "", "ЁЖИК", "4"),
        ("моло\u0301ко", "", "МОЛОКО", "6"),
        ("blåbærsyltetøy", "", "BLÅBÆRSYLTETØY", "14"),
        (unicodedata.normalize("NFD", "niño"), "", "NIÑO", "4"),
        ("Straße", "", "STRASSE", "7"),
        ("ήλιος", "", "ΗΛΙΟΣ", "5"),
        ("ılık iki", "tr", "ILIKİKİ", "4,3"),
        ("iki", "en", "IKI", "3"),
        ("ג׳ירפה", "", "גירפה", "5"),
        ('צה"ל', "", "צהל", "3"),
        ("צה״ל", "", "צהל", "3"),
        ("בית־ספר", "", "ביתספר", "3,3"),
        ("ẹ\u0301ja", "", ["Ẹ\u0301", "J", "A"], "3"),
    ],
)
def test_any_alphabet_becomes_one_capital_a_cell(text, language, cells, lengths):
    word = Word.of(text, language=language)
    assert (word.cells, word.enumeration) == (list(cells), lengths)


def test_only_phrases_show_their_lengths_and_only_once():
    assert Word.of("ice cream", "Cold treat").full_clue == "Cold treat (3,5)"
    assert Word.of("ice cream", "Cold treat (3, 5)").full_clue == "Cold treat (3, 5)"
    assert Word.of("sorbet", "Cold treat").full_clue == "Cold treat"


def test_turkish_letters_without_a_language_are_pointed_out():
    assert "Turkish" in read_list("kır\nkir").doubts[0]
    assert answers("kır\nkir", language="tr-tr") == ["KIR", "KİR"]


@pytest.mark.parametrize(
    "text", ["", "cat", "cat\nCat", "12\n34", "x\n" * (MAX_LINES + 1)], ids=len
)
def test_a_list_that_cannot_make_a_crossword_is_refused(text):
    with pytest.raises(OptionError) as refusal:
        read_list(text).word_list()
    assert refusal.value.field == "words"


def test_a_language_must_be_a_tag():
    assert read_reading_options({"language": " pt_BR "})["language"] == "pt-br"
    with pytest.raises(OptionError, match="tag such as"):
        read_reading_options({"language": "<b>"})


@given(
    st.text(st.sampled_from('ab é1.,;:-\t\n"\x00\ud800\u0301|') | st.characters(), max_size=60),
    st.sampled_from(["auto", *SEPARATORS]),
    st.sampled_from(["auto", "heading", "entry"]),
)
def test_any_text_is_read_into_words_that_can_be_stored_and_typed(text, separator, first_row):
    for word in read_list(text, separator=separator, first_row=first_row).words:
        assert b"\x00" not in (word.spelling + word.clue).encode()
        assert all(Word.of(cell).cells == [cell] for cell in word.cells)


@pytest.mark.parametrize("start", ["{n}. ", "- "])
def test_a_bare_line_above_a_numbered_list_is_its_title(start):
    assert answers("Animals\n" + pets(start + "{word}")) == ["CAT", "DOG", "FISH"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Animal;Зверь\ntiger;тигр\nhorse;лошадь", "make the first row a heading"),
        ("tiger, horse, rat\notter, goat, hare", "one on each line"),
    ],
)
def test_a_doubt_says_what_to_do(text, advice):
    assert advice in " ".join(read_list(text).doubts)
