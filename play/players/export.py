"""Everything that the site holds about a player, as one JSON file.

Tables are found through their relation to Player, so an app that is added later is covered.
"""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models.fields.files import FieldFile
from django.http import FileResponse

from accounts import privacy
from accounts.models import Player, PlayerGroup
from i18n.messages import Message
from puzzles import slow_work
from puzzles.models import StoredPuzzle

#: Relations whose rows mention the player but are somebody else's to know.
NOT_THEIRS = {
    "accounts.Block.blocked",
    "accounts.Friendship.friend",
    "accounts.Notice.sender",
}
#: Columns that would give away a credential, an answer, or a sealed puzzle.
SECRET = {
    "accounts.ApiToken.digest",
    "accounts.LoginCard.digest",
    "accounts.Player.listed_as",
    "accounts.Player.password",
    "accounts.Player.invitation_key",
    "accounts.PlayerGroup.invitation_key",
    "leaderboard.Run.state",
    "puzzles.StoredPuzzle.content",
    "puzzles.StoredPuzzle.fingerprint",
}
_BATCH = 100


def download(player: Player) -> FileResponse:
    # A keen player's logs run to many megabytes, so rows go to a file one at a time.
    with NamedTemporaryFile() as named:
        slow_work.run(_write_export, player.pk, Path(named.name))
        file = Path(named.name).open("rb")  # noqa: SIM115 (the response closes it)
    response = FileResponse(file, as_attachment=True, filename=f"mazesite-{player.username}.json")
    response["Cache-Control"] = "no-store"
    return response


def _write_export(player_id: int, path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace") as file:
        file.writelines(_document(Player.objects.get(pk=player_id)))


def _document(player: Player) -> Iterator[str]:
    yield f'{{"player": {_as_json(player)}'
    for relation in _relations():
        yield f',\n"{relation}": ['
        for number, row in enumerate(_rows(relation, player)):
            yield f"{',' if number else ''}\n  {_as_json(row)}"
        yield "]"
    yield "}\n"


def _relations() -> list["models.Field[Any, Any]"]:
    return [
        field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.related_model is Player and str(field) not in NOT_THEIRS
    ]


def _rows(relation: "models.Field[Any, Any]", player: Player) -> Iterator[models.Model]:
    model = relation.model
    links = [field.name for field in model._meta.concrete_fields if field.is_relation]
    rows = model._base_manager.order_by("pk")
    theirs = rows.filter(**{relation.name: player})
    for other in _others(relation):
        theirs = theirs.filter(privacy.seen_by(player, f"{other}__") | models.Q((other, player)))
    keys = list(theirs.values_list("pk", flat=True))
    # Not `iterator()`, whose cursor a pooler would leave behind on another connection.
    for start in range(0, len(keys), _BATCH):
        yield from rows.filter(pk__in=keys[start : start + _BATCH]).select_related(*links)


def _others(relation: "models.Field[Any, Any]") -> list[str]:
    """The table's other links to a player, who may be a pupil in a class that this one has left."""
    fields = relation.model._meta.concrete_fields
    return [field.name for field in fields if field.related_model is Player and field != relation]


def _as_json(row: models.Model) -> str:
    values = {
        field.name: getattr(row, field.name)
        for field in row._meta.concrete_fields
        if str(field) not in SECRET
    }
    values |= {name: str(value) for name, value in values.items() if isinstance(value, Message)}
    return json.dumps(values | _sealed_parts(row), cls=_Encoder, ensure_ascii=False)


def _sealed_parts(row: models.Model) -> dict[str, None]:
    """A seal covers the code, and documents such as a run's moves and measures."""
    if isinstance(row, StoredPuzzle):
        return {"code": None} if row.is_sealed else {}
    puzzle = getattr(row, "puzzle", None)
    if not (isinstance(puzzle, StoredPuzzle) and puzzle.is_sealed):
        return {}
    documents = (f for f in row._meta.concrete_fields if isinstance(f, models.JSONField))
    return {field.name: None for field in documents if str(field) not in SECRET}


class _Encoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        match o:
            case StoredPuzzle():
                return o.public_code
            case Player() | PlayerGroup() | FieldFile():
                return str(o)
            case bytes() | memoryview():
                return base64.b64encode(o).decode()
            case models.Model():
                return o.pk
        return super().default(o)
