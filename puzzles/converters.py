"""Path converters: `<code:code>` and `<id:name>`."""

from django.urls.converters import StringConverter


class CodeConverter(StringConverter):
    """A code, or a whole link to one, whose slashes the server has already decoded."""

    regex = r"(?:[^/]*/)*?play/[^/]+/?(?:[^/a-z][^/]*)?|[^/]+"


class IdConverter(StringConverter):
    regex = "[a-z0-9]{1,40}"
