from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from i18n.fields import MessageField, MessageListField
from printing.chapters import Batch, only_batch
from printing.covers.models import CoverPicture as CoverPicture
from printing.drafts.models import Draft as Draft
from printing.drafts.models import DraftCharge as DraftCharge
from printing.engine.design import PAPERS, Design
from printing.engine.options import Selection, read_design, read_selection
from printing.engine.plans import Handout, Plan
from printing.engine.recipes import Recipe
from printing.engine.remarks import Reason, Remark
from puzzles import registry
from puzzles.ids import ID_LENGTH, new_id


class Status(models.TextChoices):
    QUEUED = "queued", pgettext_lazy("print order", "Queued")
    RENDERING = "rendering", pgettext_lazy("print order", "Rendering")
    DONE = "done", pgettext_lazy("print order", "Done")
    FAILED = "failed", pgettext_lazy("print order", "Failed")
    CANCELLED = "cancelled", pgettext_lazy("print order", "Cancelled")


UNFINISHED = (Status.QUEUED, Status.RENDERING)
#: These grow with an order, and a list of orders shows none of them.
LONG_FIELDS = ("codes", "lines", "left_out", "unplaced", "chapter_data", "handouts", "plan_data")


class PrintOrder(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="print_orders"
    )
    kind = models.CharField(max_length=30, blank=True, help_text="Empty for several kinds.")
    count = models.PositiveIntegerField()
    options = models.JSONField()
    recipe_data = models.JSONField(null=True, blank=True, help_text="Null for a list of codes.")
    codes = models.JSONField(default=list, blank=True, help_text="Empty until they are chosen.")
    difficulties = models.JSONField(default=list, blank=True)
    warnings = MessageListField(default=list, blank=True)
    lines = models.JSONField(default=list, blank=True, help_text="Where each code was in its list.")
    left_out = models.JSONField(default=list, blank=True, help_text="Remarks on the list’s lines.")
    unplaced = models.JSONField(default=list, blank=True, help_text="Unused words, by sheet.")
    chapter_data = models.JSONField(default=list, blank=True, help_text="Empty without chapters.")
    handouts = models.JSONField(
        default=list, blank=True, help_text="Whose each sheet is, if anyone’s."
    )
    plan_data = models.JSONField(null=True, blank=True, help_text="What is on each page.")
    checklist = models.JSONField(
        default=list, blank=True, help_text="The printer’s rules, as measured."
    )

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    progress = models.FloatField(default=0)
    reason = MessageField(blank=True, help_text="Why it failed.")
    pages = models.PositiveIntegerField(default=0)
    file = models.CharField(max_length=100, blank=True, help_text="Its name in the file store.")
    size = models.PositiveBigIntegerField(default=0)

    created_at = models.DateTimeField(default=timezone.now)
    served_at = models.DateTimeField(
        null=True, blank=True, help_text="When a worker last took a part of this player's orders."
    )
    expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["player", "-created_at"])]

    def __str__(self) -> str:
        return self.design.title or str(self.contents)

    def get_absolute_url(self) -> str:
        return reverse("printing:order", args=[self.pk])

    def line_of(self, position: int) -> int:
        """Without `lines`, a code's place in the list serves."""
        return int(self.lines[position]) if self.lines else position + 1

    @property
    def remarks(self) -> list[Remark]:
        return [Remark(line, text, Reason(why), score) for line, text, why, score in self.left_out]

    @property
    def contents(self) -> str:
        return describe_contents(self.kind, self.count)

    @property
    def design(self) -> Design:
        return read_design(self.options)

    @property
    def paper(self) -> str:
        return PAPERS[self.design.paper].label

    @property
    def selection(self) -> Selection:
        return read_selection(self.options)

    @property
    def format(self) -> str:
        return str(self.options["format"])

    @property
    def recipe(self) -> Recipe | None:
        if self.recipe_data is None:
            return None
        return Recipe(registry.site_named(self.kind).kind, self.count, **self.recipe_data)

    @property
    def is_list(self) -> bool:
        return self.recipe_data is None and not self.chapter_data

    @property
    def recipes(self) -> list[Recipe]:
        recipes = [self.recipe, *(Batch.load(each).recipe for each in self.chapter_data)]
        return [recipe for recipe in recipes if recipe]

    @property
    def batches(self) -> list[Batch]:
        if self.chapter_data:
            return [Batch.load(each) for each in self.chapter_data]
        return [only_batch(self.design, self.selection, self.recipe, self.codes)]

    @property
    def named_sheets(self) -> list[Handout]:
        return [Handout(*each) for each in self.handouts]

    @property
    def plan(self) -> Plan | None:
        """None until its puzzles are arranged."""
        if self.plan_data is None:
            return None
        return Plan.load(self.plan_data, self.design, self.codes, self.named_sheets)

    @property
    def is_unfinished(self) -> bool:
        return self.status in UNFINISHED

    @property
    def has_file(self) -> bool:
        return bool(self.file and self.expires_at and timezone.now() < self.expires_at)

    @property
    def is_expired(self) -> bool:
        return self.status == Status.DONE and not self.has_file


class Part(models.Model):
    """A piece of an unfinished order. Whoever holds its `lease` is working on it."""

    class Step(models.TextChoices):
        MAKE = "make", "Make or fetch some of the puzzles"
        ARRANGE = "arrange", "Put them all in order and on pages"
        DRAW = "draw", "Draw some of the pages"
        BIND = "bind", "Join the pages into one file"

    order = models.ForeignKey(PrintOrder, models.CASCADE, related_name="parts")
    step = models.CharField(max_length=10, choices=Step)
    position = models.PositiveIntegerField(default=0)
    task = models.JSONField(default=dict, blank=True)
    share = models.FloatField(help_text="Its share of the order's progress.")

    lease = models.CharField(max_length=ID_LENGTH, blank=True)
    free_at = models.DateTimeField(
        null=True, default=timezone.now, db_index=True, help_text="Null once it is done."
    )
    attempts = models.PositiveSmallIntegerField(default=0)
    entries = models.JSONField(default=list, blank=True)
    file = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return f"{self.step} {self.position} of {self.order_id}"


class Charge(models.Model):
    """A use of a player's quota. It outlasts its order, so deleting one gives nothing back."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    puzzles = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.puzzles} puzzles"


def describe_contents(kind_name: str, count: int) -> str:
    """Such as "30 mazes"."""
    site = next((each for each in registry.sites() if each.kind.name == kind_name), None)
    return (site or registry.KindSite()).how_many_sheets(count)
