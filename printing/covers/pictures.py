"""The pictures that makers upload for their covers."""

import io
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from PIL import Image, ImageCms, ImageOps

from accounts.models import Player
from accounts.visitors import lock
from i18n.messages import phrase
from printing.covers.models import CoverPicture
from printing.engine.cover import COVER_PICTURE, WITH_PICTURE, read_cover
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.uploads import pictures

MOST_PICTURES = 20
_FIELD = COVER_PICTURE.name
#: Pixels for the widest and the tallest front, with their bleed, at 300 to the inch.
_WIDEST, _TALLEST = 2600, 3600
_QUALITY = 90
_UNUSED_FOR = timedelta(days=1)


def store(player: Player, upload: object) -> CoverPicture:
    if not isinstance(upload, UploadedFile):
        raise OptionError(_FIELD, phrase("Choose a picture for the cover."))
    upload.seek(0)
    data = upload.read(pictures.MOST_BYTES + 1)
    pictures.check(data, _FIELD)
    jpeg, (width, height) = slow_work.run(_for_print, data)
    with transaction.atomic():
        lock(player)
        if player.cover_pictures.count() >= MOST_PICTURES:
            _make_room(player)
        return player.cover_pictures.create(jpeg=jpeg, width=width, height=height)


def find(player: Player | None, picture_id: str) -> CoverPicture | None:
    """Its `jpeg` is fetched only when it is used."""
    if player is None or not (picture_id.isascii() and picture_id.isalnum()):
        return None
    return player.cover_pictures.defer("jpeg").filter(pk=picture_id).first()


def check(player: Player | None, options: Mapping[str, object]) -> None:
    """Refuse an order whose cover needs a picture that is not there."""
    cover = read_cover(options)
    if cover.picture and not find(player, cover.picture):
        raise OptionError(_FIELD, phrase("You have no such picture. Upload it again."))
    if options.get("printer") and cover.style in WITH_PICTURE and not cover.picture:
        raise OptionError(_FIELD, phrase("Choose a picture for the cover."))


def remove_unused() -> None:
    """Those that no draft or order names, once there has been time to use them."""
    old = CoverPicture.objects.filter(uploaded_at__lt=timezone.now() - _UNUSED_FOR)
    for player in Player.objects.filter(pk__in=old.values("player")):
        _unused(player).filter(pk__in=old.values("pk")).only("pk").delete()


def _make_room(player: Player) -> None:
    oldest = _unused(player).order_by("uploaded_at").only("pk").first()
    if oldest is None:
        problem = phrase(
            "You can keep %(most)s cover pictures. Delete a book or an order that uses one.",
            most=MOST_PICTURES,
        )
        raise OptionError(_FIELD, problem)
    oldest.delete()


def _unused(player: Player) -> QuerySet[CoverPicture]:
    users = (player.print_orders, player.drafts)
    named = {each for rows in users for each in rows.values_list(f"options__{_FIELD}", flat=True)}
    return player.cover_pictures.exclude(pk__in=[str(each) for each in named if each])


def _for_print(data: bytes) -> tuple[bytes, tuple[int, int]]:
    """As a JPEG on white, cut and reduced to what any front can show."""
    with pictures.upright(data, _FIELD, _WIDEST) as picture:
        flat = _in_srgb_on_white(picture)
    width, height = min(flat.width, flat.height), min(flat.height, round(1.6 * flat.width))
    scale = min(1, max(_WIDEST / width, _TALLEST / height))
    size = round(width * scale), round(height * scale)
    file = io.BytesIO()
    ImageOps.fit(flat, size).save(file, "JPEG", quality=_QUALITY, subsampling=0, comment=b"")
    return file.getvalue(), size


def _in_srgb_on_white(picture: Image.Image) -> Image.Image:
    clear = picture.convert("RGBA") if picture.has_transparency_data else None
    colours = picture if picture.mode in ("CMYK", "L") else (clear or picture).convert("RGB")
    if profile := picture.info.get("icc_profile"):
        # Viewers, too, show a picture with a broken profile as if it had none.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            own = io.BytesIO(profile)
            colours = ImageCms.profileToProfile(colours, own, srgb, outputMode="RGB") or colours
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(colours.convert("RGB"), mask=clear)
    return flat
