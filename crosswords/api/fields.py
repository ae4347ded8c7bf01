"""JSON schemas of the request fields that supply a word list."""

from crosswords.engine.reading.reader import DROP_ACCENTS, FIRST_ROW, MAX_CHARACTERS, SEPARATOR
from puzzles.engine.kind import Json
from puzzles.engine.options import ChoiceOption
from puzzles.uploads.reading import ENCODING_SCHEMA


def _english(message: str) -> str:
    return str.__str__(message)


def _choice(option: ChoiceOption) -> Json:
    values = [choice.value for choice in option.choices]
    return {
        "type": "string",
        "enum": values,
        "default": option.default,
        "description": _english(option.label),
    }


LIST_FIELDS: dict[str, Json] = {
    "words": {
        "type": "string",
        "maxLength": MAX_CHARACTERS,
        "description": "The list as text. Each line is a word, or a word and its clue.",
        "example": "cat - It purrs\ncow - It moos\nowl - It hoots",
    },
    "file": {
        "type": "string",
        "format": "binary",
        "description": "The list as a TXT, CSV, TSV or XLSX file, in a multipart request.",
    },
    "encoding": ENCODING_SCHEMA,
    "separator": _choice(SEPARATOR),
    "first_row": _choice(FIRST_ROW),
    "language": {
        "type": "string",
        "description": "A BCP 47 tag or a language's name; `tr` keeps İ and I apart.",
    },
    "drop_accents": {
        "type": "boolean",
        "default": False,
        "description": _english(DROP_ACCENTS.help),
    },
}

ORIGIN_FIELDS: dict[str, Json] = {
    "list": {"type": "string", "description": "The id of one of my saved lists."},
    "source": {"type": "string", "description": "The list named in another crossword's code."},
}
