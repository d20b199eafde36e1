"""Runs of won dailies. A win has two dates, its deal's and the player's own day, and either carries a run on.

So neither the player who wins every deal nor the one who wins every day loses a streak to a time zone.
"""

from collections.abc import Iterable
from datetime import date, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple

from game.core import clock
from game.models import Game, Player
from game.players import visibility

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    today: bool = False


class Win(NamedTuple):
    deal_day: date | None
    """None for an offline deal."""
    own_day: date | None


def streak_of(player: Player, zone: tzinfo, *, public: bool = False) -> Streak:
    wins = player.games.filter(status=Game.Status.WON).exclude(day=None, streak_day=None)
    if public:
        wins = wins.filter(visibility.counted())
    now = clock.now()
    dates = wins.values_list("day", "streak_day").distinct()
    return streak_of_wins({Win(*pair) for pair in dates}, Win(now.date(), now.astimezone(zone).date()))


def streak_from(days: set[date], today: date) -> Streak:
    """The streak of wins that have only the player's own day."""
    return streak_of_wins({Win(None, day) for day in days}, Win(None, today))


def streak_of_wins(wins: set[Win], now: Win) -> Streak:
    """A run is current while a win now would join it."""
    current = best = 0
    for run in _runs(wins):
        calendars = [set(filter(None, days)) for days in zip(*run, strict=True)]
        length = max(map(len, calendars))
        best = max(best, length)
        # No upper bound: after a flight west, the latest own day can lie ahead of today.
        if any(
            days and today and max(days) >= today - _DAY for days, today in zip(calendars, now, strict=True)
        ):
            current = max(current, length)
    is_counted = any(day and day == today for win in wins for day, today in zip(win, now, strict=True))
    return Streak(current, best, is_counted)


def _runs(wins: set[Win]) -> Iterable[set[Win]]:
    """The connected groups, where wins are linked if either date is the same or adjacent."""
    run_of = {win: {win} for win in wins}
    for calendar in range(len(Win._fields)):
        dated = sorted(((day, win) for win in wins if (day := win[calendar])), key=lambda pair: pair[0])
        for (day, win), (next_day, next_win) in pairwise(dated):
            if next_day - day <= _DAY and run_of[win] is not run_of[next_win]:
                smaller, larger = sorted((run_of[win], run_of[next_win]), key=len)
                larger |= smaller
                run_of.update(dict.fromkeys(smaller, larger))
    return {id(run): run for run in run_of.values()}.values()
