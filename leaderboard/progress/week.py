"""A player's last seven dailies, for the home card."""

from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from game.core import clock
from game.core.days import day_of
from game.core.prepared import Prepared
from game.daily.tries import in_order
from game.deals import dailies
from game.models import DailyDeal, Game, OfflineDeal, Player
from game.play import action_log

DAYS = 7
STATUSES = WON, MADE_UP, STOPPED, PLAYING, NOT_PLAYED = "won", "made_up", "stopped", "playing", "not_played"


def _between(first: date, last: date) -> QuerySet[DailyDeal]:
    return DailyDeal.objects.filter(date__gte=first, date__lte=last)


@Prepared
def _dailies_between(first: date, last: date) -> QuerySet[DailyDeal]:
    return _between(first, last).select_related("deal").defer("deal__line", "deal__par_line")


@Prepared
def _games_between(player: UUID, first: date, last: date) -> QuerySet[Game]:
    return Game.objects.filter(player=player, deal__in=_between(first, last).values("deal"))


@Prepared
def _offline_wins(player: UUID, first: date) -> QuerySet[Game, date | None]:
    deals = OfflineDeal.objects.filter(date__gte=first).values("deal")
    wins = Game.objects.filter(player=player, deal__in=deals, status=Game.Status.WON)
    return wins.values_list("streak_day", flat=True)


class Week:
    """A day counts in either draw, as the streak does. Its link is to the draw that is asked for."""

    def __init__(self, player: Player | None, draw: int) -> None:
        self._now, self._draw = clock.now(), draw
        self._days = [day_of(self._now) - timedelta(days=back) for back in reversed(range(DAYS))]
        self._dailies = _dailies_between(self._days[0], self._days[-1])
        self._games: dict[date, list[Game]] = {day: [] for day in self._days}
        by_deal = {daily.deal_id: daily for daily in self._dailies}
        for game in in_order(_games_between(player.pk, self._days[0], self._days[-1])) if player else ():
            game.deal = by_deal[game.deal_id].deal
            self._games[by_deal[game.deal_id].date].append(game)
        self._won_offline = set(_offline_wins(player.pk, self._days[0])) if player else set()

    def days(self) -> list[dict[str, Any]]:
        codes = {
            each.date: each.deal.public_code(self._now) for each in self._dailies if each.draw == self._draw
        }
        first_number = dailies.number_of(self._days[0])
        return [
            {"date": day, "number": number, "status": self._status(day), "code": codes.get(day)}
            for number, day in enumerate(self._days, first_number)
        ]

    def yesterday(self) -> dict[str, Any] | None:
        """Their last daily, of the two before today's: in a far zone, their yesterday can be either.

        None unless they have finished with it. `slipped` is their last try that was not won.
        """
        by_day = (
            [game for game in self._games[day] if game.kind == Game.Kind.DAILY]
            for day in self._days[-2:-4:-1]
        )
        played = next(filter(None, by_day), [])
        tries = [game for game in played if game.deal.draw == self._draw] or played
        if not tries or any(game.status_at(self._now) == Game.Status.PLAYING for game in tries):
            return None
        wins = [game.time_ms for game in tries if game.time_ms is not None]
        homes = action_log.cards_home([game.pk for game in tries])
        lost = [
            game
            for game in tries
            if game.time_ms is None and game.batches.exclude(actions="", packed=None).exists()
        ]
        return {
            "own_day": tries[-1].streak_day,
            "time_ms": min(wins, default=None),
            "home": max(homes.values()),
            "slipped": lost[-1].pk if lost else None,
            "won": next((game.pk for game in reversed(tries) if game.time_ms is not None), None),
            "opens_at": clock.iso(tries[0].deal.sealed_until) if tries[0].deal.is_sealed(self._now) else None,
        }

    def _status(self, day: date) -> str:
        if day in self._won_offline:
            return WON
        games = {(game.kind, game.status_at(self._now)) for game in self._games[day]}
        for kind, status, shown in (
            (Game.Kind.DAILY, Game.Status.WON, WON),
            (Game.Kind.CODE, Game.Status.WON, MADE_UP),
            (Game.Kind.DAILY, Game.Status.PLAYING, PLAYING),
            (Game.Kind.DAILY, Game.Status.ABANDONED, STOPPED),
        ):
            if (kind, status) in games:
                return shown
        return NOT_PLAYED
