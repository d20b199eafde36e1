"""A month's trophy and a streak's badges. Both follow from the games, so nothing is stored."""

from calendar import monthrange
from collections import Counter
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import Game, Player
from game.players import visibility

BADGES = {3: "Three days", 7: "A week", 14: "Two weeks", 30: "A month", 100: "A hundred days", 365: "A year"}


class Trophy(NamedTuple):
    month: date
    won: int
    """Days of the month whose daily is won, in either draw, on the day or in the archive."""
    metal: str | None
    next_metal: str | None
    to_next: int | None


def trophy_for(month: date, won: int) -> Trophy:
    needed = {"bronze": 10, "silver": 20, "gold": monthrange(month.year, month.month)[1]}
    earned = [metal for metal, days in needed.items() if won >= days]
    following = next((metal for metal in needed if metal not in earned), None)
    return Trophy(
        month, won, earned[-1] if earned else None, following, needed[following] - won if following else None
    )


def trophy_of(player: Player | None, day: date) -> Trophy:
    month = day.replace(day=1)
    last = month.replace(day=monthrange(month.year, month.month)[1])
    wins = _wins(player).filter(deal__dailydeal__date__range=(month, last))
    return trophy_for(month, len(_days(wins)) if player else 0)


def trophies_of(player: Player, *, public: bool) -> list[Trophy]:
    """Those that are earned, the latest first."""
    wins = _wins(player).filter(visibility.counted()) if public else _wins(player)
    months = Counter(day.replace(day=1) for day in _days(wins))
    trophies = (trophy_for(month, won) for month, won in sorted(months.items(), reverse=True))
    return [trophy for trophy in trophies if trophy.metal]


def badge_for(days: int) -> str | None:
    """The highest that a streak of this length has earned."""
    return next((BADGES[needed] for needed in reversed(BADGES) if days >= needed), None)


def _wins(player: Player | None) -> QuerySet[Game]:
    return Game.objects.filter(player=player, status=Game.Status.WON, deal__dailydeal__isnull=False)


def _days(wins: QuerySet[Game]) -> set[date]:
    return set(wins.values_list("deal__dailydeal__date", flat=True))
