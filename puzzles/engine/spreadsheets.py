"""What a spreadsheet writes in a cell whose formula went wrong."""

import re

#: `#N/A`, `#REF!` and their translations, a column too narrow for its value, and LibreOffice's.
_ERROR = re.compile(r"#[¡¿]?[^\W\da-z][^\sa-z]{1,15}|#{4,}|Err:\d{3}")


def is_spreadsheet_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell.strip(' "')))
