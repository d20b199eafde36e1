"""What `klondike check --deploy` adds to Django's own advice."""

from typing import Any

from django.conf import settings
from django.core import checks


def check_public_site(**kwargs: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    if not settings.PUBLIC_URL.startswith("https://"):
        found.append(
            checks.Warning(
                "The site is set up for a home network: plain HTTP, under any host name.",
                hint="Put a TLS proxy in front and set KLONDIKE_PUBLIC_URL=https://your.domain. "
                "That also settles Django's warnings about HSTS, redirects and cookies.",
                id="klondike.W001",
            )
        )
    if not settings.RATE_LIMITS:
        found.append(
            checks.Warning(
                "Rate limits are off, those on login attempts included.",
                hint="KLONDIKE_RATE_LIMITS=off is meant for benchmarks. Unset it.",
                id="klondike.W002",
            )
        )
    return found
