from collections.abc import Iterable
from typing import Any

from django import template
from django.conf import settings
from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from game.core.words import date_name
from game.engine.codes import format_code

register = template.Library()
register.filter("code", format_code)


@register.filter
def duration(milliseconds: int) -> str:
    """`3:07`, or `1:03:07` past the hour."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


@register.filter
def grade_name(grade: str) -> str:
    return {"easy": _("easy"), "medium": _("medium"), "hard": _("hard")}.get(grade, grade)


@register.simple_tag
def mail_configured() -> bool:
    return bool(settings.MAIL_CONFIGURED)


@register.simple_tag
def trophy_items(trophies: Iterable[Any]) -> str:
    """A player gains one a month, and a template's loop costs several times as much for each."""
    names = {"bronze": _("Bronze"), "silver": _("Silver"), "gold": _("Gold")}
    items = ((each.metal, names[each.metal], date_name(each.month, "month")) for each in trophies)
    return format_html_join("\n", '<li class="trophy {}"><b>{}</b> {}</li>', items)
