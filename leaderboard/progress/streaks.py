"""A player's streak, from their runs of won dailies. `boards.runs` says what a run is."""

from datetime import date, tzinfo
from typing import NamedTuple

from game.core import clock
from game.core.days import day_of
from game.models import Player
from leaderboard.boards.runs import Run, Runs
from leaderboard.boards.summaries import Summary, summary_of


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    today: bool = False


class Win(NamedTuple):
    deal_day: date | None
    """None for an offline deal."""
    own_day: date | None


def streak_of(player: Player, zone: tzinfo, *, public: bool = False) -> Streak:
    return streak_in(summary_of(player.pk), zone, public=public)


def streak_in(summary: Summary, zone: tzinfo, *, public: bool = False) -> Streak:
    now = clock.now()
    return _streak(summary.runs(public=public), Win(day_of(now), now.astimezone(zone).date()))


def streak_from(days: set[date], today: date) -> Streak:
    """The streak of wins that have only the player's own day."""
    return streak_of_wins({Win(None, day) for day in days}, Win(None, today))


def streak_of_wins(wins: set[Win], now: Win) -> Streak:
    runs = Runs({})
    for win in wins:
        runs.add(*win)
    return _streak(runs, now)


def _streak(runs: Runs, now: Win) -> Streak:
    """A run is current while a win now would join it, or, after a flight west, while it lies ahead."""
    today = Run.of_win(*now)
    current = [run for run in runs.since(min(filter(None, now))) if run.reaches(today)]
    length = max((run.length for run in current), default=0)
    return Streak(length, runs.best, any(run.overlaps(today) for run in current))
