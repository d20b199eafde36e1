"""With no bundler, a browser finds imports one round trip at a time. This tag names them all at once."""

import posixpath
import re
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from frontend.assets import STATIC_DIR

register = template.Library()

STATIC_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)";', re.MULTILINE)


@cache
def imported_by(entry: str) -> list[str]:
    """Every module that has to load before `entry` runs. Dynamic imports are left for later."""
    found = [entry]
    for module in found:
        for target in STATIC_IMPORT.findall((STATIC_DIR / module).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return found[1:]


@register.simple_tag
def entry_module(entry: str) -> str:
    return format_html(
        '<script type="module" src="{}"></script>\n{}', static(entry), _links(imported_by(entry))
    )


@register.simple_tag
def preload_module(entry: str) -> str:
    """For the page that comes next."""
    return _links([entry, *imported_by(entry)])


def _links(modules: list[str]) -> str:
    return format_html_join(
        "\n", '<link rel="modulepreload" href="{}">', ((static(name),) for name in modules)
    )
