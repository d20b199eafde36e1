"""Keeps proven deals in supply, so that no request waits on a search."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Count, ProtectedError
from django.utils.translation import gettext_lazy as _

from game.computers.player import Played, play_levels
from game.core import clock, days, limits
from game.core.refusals import Refusal
from game.engine.codes import DRAWS
from game.engine.history import replay
from game.models import ComputerGame, DailyDeal, Deal, OfflineDeal
from game.models.deals import UNTIL_FURTHER_NOTICE
from game.solver import GRADES, Grade, ProvenDeal, find_winnable

PAST_DAYS = 30
DAYS_AHEAD = 3
# Two weeks from tomorrow, which has already begun in the east.
OFFLINE_DAYS = 15
# Enough for fifty races that start together.
RACE_DEALS = 60
CHALLENGE_DEALS = 30
FREE_DEALS = 40

GRACE = timedelta(hours=1)
WEEKDAY_GRADES: tuple[Grade, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
# Easy, so that most players of a race or a challenge can finish it.
RACE_GRADE: Grade = "easy"

# Each race or challenge uses a deal up, whereas every player gets the same free ones.
_FIRST_RACE_DEALS = 10
_FIRST_FREE_DEALS = 3

running_low = threading.Event()


class Need(NamedTuple):
    """A missing deal, either a day's or one for a shelf; or the computers' games of a race deal."""

    draw: int
    grade: Grade
    calendar: type[DailyDeal] | type[OfflineDeal] | None = None
    day: date | None = None
    shelf: str = ""
    unplayed: Deal | None = None

    @property
    def sealed_until(self) -> datetime | None:
        if self.calendar is DailyDeal and self.day:
            return end_of(self.day) + GRACE
        return UNTIL_FURTHER_NOTICE if self.shelf == Deal.Shelf.RACE else None


def end_of(day: date) -> datetime:
    return days.end_of(day)


def still_preparing() -> Refusal:
    running_low.set()
    return Refusal(
        503, "preparing", _("That deal is still being prepared. Try again in a moment."), retry_after=2
    )


def todays_needs() -> Iterator[Need]:
    return _missing_days(DailyDeal, range(1))


def first_needs() -> Iterator[Need]:
    """What it takes for every feature to work, most urgent first."""
    yield from _missing_days(DailyDeal, range(2))
    yield from _unplayed_race_deals()
    yield from _missing_on_shelves(race=min(RACE_DEALS, _FIRST_RACE_DEALS))
    yield from _missing_days(DailyDeal, range(DAYS_AHEAD, -PAST_DAYS - 1, -1))
    yield from _missing_on_shelves(challenge=min(CHALLENGE_DEALS, _FIRST_RACE_DEALS))
    # No request is refused for want of these two.
    yield from _missing_on_shelves(free=min(FREE_DEALS, _FIRST_FREE_DEALS))
    yield from _missing_days(OfflineDeal, range(-1, OFFLINE_DAYS + 1))


def all_needs() -> Iterator[Need]:
    yield from first_needs()
    yield from _missing_on_shelves(race=RACE_DEALS, challenge=CHALLENGE_DEALS, free=FREE_DEALS)


def fill(
    needs: Callable[[], Iterator[Need]] = all_needs,
    find: Callable[..., ProvenDeal] = find_winnable,
    carry_on: Callable[[], bool] = lambda: True,
    play: Callable[[str, int], dict[int, Played]] = play_levels,
) -> None:
    """Looks again after each deal, since another process may be filling too."""
    while carry_on() and (need := next(needs(), None)):
        if need.unplayed:
            store_computer_games(need.unplayed, play(need.unplayed.code, limits.RACE_SECONDS * 1000))
        else:
            store(need, find(need.draw, need.grade, sealed=need.sealed_until is not None))


def store(need: Need, proven: ProvenDeal) -> None:
    if not replay(proven.code, proven.line).table.won:
        raise ValueError("The solver's line does not win its deal.")
    # Another process stored this day first, so its deal is the one kept.
    with suppress(IntegrityError), transaction.atomic():
        deal = Deal.objects.create(
            code=proven.code,
            draw=need.draw,
            line=" ".join(proven.line),
            grade=need.grade,
            sealed_until=need.sealed_until,
            shelf=need.shelf,
        )
        if need.calendar and need.day:
            need.calendar.objects.create(date=need.day, draw=need.draw, deal=deal)


def store_computer_games(deal: Deal, by_level: dict[int, Played]) -> None:
    games = [
        ComputerGame(deal=deal, level=level, actions=" ".join(actions), times_ms=times_ms, progress=progress)
        for level, (actions, times_ms, progress) in by_level.items()
    ]
    # Another process may have played it, or a race taken it, meanwhile.
    with suppress(IntegrityError), transaction.atomic():
        if Deal.objects.select_for_update().filter(pk=deal.pk, shelf=Deal.Shelf.RACE).first():
            ComputerGame.objects.bulk_create(games)


def rotate_free_deals() -> None:
    """Cuts each free-play shelf to its newest three quarters, for `fill`. Each process does it hourly."""
    for draw in DRAWS:
        for grade in GRADES:
            shelf = Deal.objects.filter(shelf=Deal.Shelf.FREE, draw=draw, grade=grade)
            kept = list(shelf.order_by("-pk").values_list("pk", flat=True)[: FREE_DEALS * 3 // 4])
            retired = shelf.exclude(pk__in=kept)
            with suppress(IntegrityError, ProtectedError):  # Somebody has just begun to play one.
                retired.filter(games=None).delete()
            retired.update(shelf="")


def _missing_days(calendar: type[DailyDeal] | type[OfflineDeal], offsets: range) -> Iterator[Need]:
    # Offline deals follow each player's own calendar, which is within a day of UTC's.
    today = clock.today() if calendar is DailyDeal else clock.now().date()
    wanted = [today + timedelta(days=offset) for offset in offsets]
    stored = set(calendar.objects.filter(date__in=wanted).values_list("date", "draw"))
    for day in wanted:
        for draw in DRAWS:
            if (day, draw) not in stored:
                yield Need(draw, WEEKDAY_GRADES[day.weekday()], calendar, day)


def _unplayed_race_deals() -> Iterator[Need]:
    for deal in Deal.objects.filter(shelf=Deal.Shelf.RACE, computer_games=None).defer("line")[:1]:
        yield Need(deal.draw, RACE_GRADE, unplayed=deal)


def _missing_on_shelves(*, race: int = 0, challenge: int = 0, free: int = 0) -> Iterator[Need]:
    counts = Deal.objects.exclude(shelf="").values_list("shelf", "draw", "grade").annotate(Count("pk"))
    stored = {(shelf, draw, grade): count for shelf, draw, grade, count in counts}
    shelves = [(Deal.Shelf.RACE, RACE_GRADE, race), (Deal.Shelf.CHALLENGE, RACE_GRADE, challenge)]
    shelves += [(Deal.Shelf.FREE, grade, free) for grade in GRADES]
    for shelf, grade, target in shelves:
        for draw in DRAWS:
            if stored.get((shelf, draw, grade), 0) < target:
                yield Need(draw, grade, shelf=shelf)
