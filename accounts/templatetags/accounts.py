import segno
from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from accounts import inbox
from accounts.models import Notice

register = template.Library()

register.simple_tag(inbox.unread_count)


@register.simple_tag
def invitation_qr(link: str) -> SafeString:
    """Black on white in dark mode too, since many cameras read nothing else."""
    return mark_safe(segno.make_qr(link).svg_inline(light="#fff", omitsize=True, border=3))


@register.filter
def worded(notice: Notice) -> SafeString:
    """Each value is isolated, so that a name or title from right to left cannot turn the rest."""
    sentence, values = notice.wording()
    fields = {name: format_html("<bdi>{}</bdi>", value) for name, value in values.items()}
    fields["sender"] = format_html("<strong>{}</strong>", fields["sender"])
    return mark_safe(escape(sentence) % fields)
