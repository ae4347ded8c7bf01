from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.ids import ID_LENGTH, new_id


class CoverPicture(models.Model):
    """A maker's own picture, which drafts and orders name in `cover_picture`. It never changes."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="cover_pictures"
    )
    jpeg = models.BinaryField(help_text="Upright, in sRGB, and without the camera's notes.")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    uploaded_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.width}×{self.height} picture"
