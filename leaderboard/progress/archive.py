"""A month of dailies, and how a player fared in each."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Min

from game.core import clock
from game.core.days import day_of
from game.models import DailyDeal, Game, Player
from leaderboard.boards import boards

SOLVED, SOLVED_LATER, MISSED, TODAY = "solved", "later", "missed", "today"
# A day before the player's first game: it does not count as missed.
UNPLAYED = "unplayed"


class Day(NamedTuple):
    date: date
    status: str | None = None
    """None where the day has no deal to show."""
    code: str | None = None
    """None while the deal is sealed."""
    grade: str = ""
    time_ms: int | None = None


class Month(NamedTuple):
    first_day: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None

    @property
    def weekdays(self) -> list[date]:
        """A date for each of the calendar's headings."""
        return Calendar().monthdatescalendar(self.first_day.year, self.first_day.month)[0]

    def total(self, status: str) -> int:
        return sum(day.status == status for week in self.weeks for day in week if day)


def month_of(player: Player | None, draw: int, day: date) -> Month:
    """The month of that day, or the nearest one that the site has deals for."""
    now = clock.now()
    today = day_of(now)
    published = DailyDeal.objects.filter(draw=draw, date__lte=today)
    oldest = published.aggregate(day=Min("date"))["day"] or today
    first = max(oldest, min(day, today)).replace(day=1)
    last = boards.dated(boards.MONTH, draw, first).last_day or first
    dailies = list(published.filter(date__range=(first, last)).select_related("deal").defer("deal__line"))

    wins = Game.objects.filter(player=player, status=Game.Status.WON, deal__in=[one.deal for one in dailies])
    best = wins.values_list("deal_id", "kind").annotate(best=Min("time_ms"))
    times: dict[tuple[int, str], int] = {(deal, kind): time_ms for deal, kind, time_ms in best}

    first_game = Game.objects.filter(player=player).aggregate(at=Min("started_at"))["at"] or now

    def describe(daily: DailyDeal) -> Day:
        known = Day(daily.date, None, daily.deal.public_code(now), daily.deal.grade)
        for kind, status in (Game.Kind.DAILY, SOLVED), (Game.Kind.CODE, SOLVED_LATER):
            if (daily.deal_id, kind) in times:
                return known._replace(status=status, time_ms=times[daily.deal_id, kind])
        if daily.date == today:
            return known._replace(status=TODAY)
        return known._replace(status=MISSED if daily.date >= day_of(first_game) else UNPLAYED)

    days = {daily.date: describe(daily) for daily in dailies}
    weeks = [
        [days.get(day, Day(day)) if day.month == first.month else None for day in week]
        for week in Calendar().monthdatescalendar(first.year, first.month)
    ]
    one_day = timedelta(days=1)
    return Month(
        first, weeks, first - one_day if first > oldest else None, last + one_day if last < today else None
    )
