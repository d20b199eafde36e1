"""Carries the site's time over a restart, in case the system's clock was set back."""

from datetime import timedelta

from game.core import clock
from game.models import Game

from .action_log import of_last_batch

# Where more games than this began after one that is still played, one of them began a moment ago.
_NEWEST_GAMES = 1_000
# Games further ahead than this were dated by a clock that was wrong, and has been corrected.
_LONGEST_STEP = timedelta(days=1)


def resume_clock() -> None:
    """Goes on from the latest start or action that is stored."""
    horizon = clock.now() + _LONGEST_STEP
    newest = Game.objects.filter(started_at__lte=horizon).order_by("-started_at")[:_NEWEST_GAMES]
    moments = (
        started_at + timedelta(milliseconds=time_ms or 0)
        for kind, started_at, time_ms in newest.values_list("kind", "started_at", of_last_batch("time_ms"))
        # A race's games are dated at the end of its countdown, which may be still to come.
        if time_ms or kind != Game.Kind.RACE
    )
    if latest := max((moment for moment in moments if moment <= horizon), default=None):
        clock.go_on_from(latest)
