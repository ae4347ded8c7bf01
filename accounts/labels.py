"""The short free text that names a group or a token."""

import unicodedata

from django.core.exceptions import ValidationError

from i18n.messages import phrase


def clean_label(typed: str, max_length: int) -> str:
    """One line of visible text, or a ValidationError for the field `name`."""
    label = " ".join(typed.split())
    kinds = {unicodedata.category(char) for char in label}
    if not kinds - {"Cf", "Zs"}:
        raise ValidationError({"name": phrase("Type a name.")})
    if kinds & {"Cc", "Cs"}:
        raise ValidationError(
            {"name": phrase("The name holds a control character. Type it again.")}
        )
    if len(label) > max_length:
        raise ValidationError(
            {"name": phrase("Shorten the name to %(most)s characters.", most=max_length)}
        )
    return label
