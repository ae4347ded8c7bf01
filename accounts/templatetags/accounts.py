import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from accounts import inbox

register = template.Library()

register.simple_tag(inbox.unread_count)


@register.simple_tag
def invitation_qr(link: str) -> SafeString:
    """Black on white in dark mode too, since many cameras read nothing else."""
    return mark_safe(segno.make_qr(link).svg_inline(light="#fff", omitsize=True, border=3))
