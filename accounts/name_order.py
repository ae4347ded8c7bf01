"""A long list of players or groups in the reader's alphabet, read a page at a time."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet

from i18n.alphabet import in_order

M = TypeVar("M", bound=Model)


class InNameOrder(Generic[M]):
    """For a paginator. Only the names are sorted, and only one page's rows are fetched."""

    def __init__(self, rows: QuerySet[M], field: str = "username") -> None:
        self._rows = rows
        names = in_order(rows.values_list("pk", field), itemgetter(1))
        self._keys = [pk for pk, _ in names]

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[M]:
        yield from self[:]

    def __getitem__(self, span: Any) -> Any:
        """The rows in a slice."""
        found = self._rows.in_bulk(self._keys[span])
        return [found[pk] for pk in self._keys[span] if pk in found]
