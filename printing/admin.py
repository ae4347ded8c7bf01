from django.contrib import admin
from django.http import HttpRequest

from printing.models import LONG_FIELDS, PrintOrder


@admin.register(PrintOrder)
class PrintOrderAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Staff can see why an order failed, and delete one. Only workers change them."""

    list_display = ["__str__", "player", "status", "created_at", "reason"]
    list_filter = ["status"]
    list_select_related = ["player"]
    exclude = [*LONG_FIELDS, "difficulties", "recipe_data"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
