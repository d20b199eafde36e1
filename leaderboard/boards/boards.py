"""Which boards there are. A board has no row of its own: entries refer to it by its key."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from game.core import clock
from game.core.refusals import Refusal
from game.deals import catalog, supply

FIRST_TRY, BEST_TIME, CODE = "first", "best", "code"
PERIODS = WEEK, MONTH, ALL_TIME = "week", "month", "all"


class Board(NamedTuple):
    kind: str
    draw: int | None = None
    first_day: date | None = None
    code: str | None = None
    unaided: bool = False
    """It ranks only wins without hints, and has entries and tallies of its own."""

    @property
    def key(self) -> str:
        # One letter, since the longest code leaves little of `BOARD_KEY_LENGTH`.
        parts = self.kind, self.draw, self.first_day, self.code, "u" if self.unaided else None
        return ".".join(str(part) for part in parts if part is not None)

    @property
    def twins(self) -> tuple["Board", "Board"]:
        """The board of all wins, and that of unaided ones."""
        return self._replace(unaided=False), self._replace(unaided=True)

    @property
    def topic(self) -> str:
        return topic_of(self.key)

    @property
    def last_day(self) -> date | None:
        day = self.first_day
        if day and self.kind == WEEK:
            return day + timedelta(days=6)
        if day and self.kind == MONTH:
            return day.replace(day=monthrange(day.year, day.month)[1])
        return day

    @property
    def is_period(self) -> bool:
        return self.kind in PERIODS

    @property
    def lists_guests(self) -> bool:
        return self.kind == CODE

    @property
    def shows_replays(self) -> bool:
        if self.kind in (FIRST_TRY, BEST_TIME) and self.first_day:
            return clock.now() >= supply.end_of(self.first_day) + supply.GRACE
        return self.kind == CODE


def topic_of(key: str) -> str:
    return f"board.{key}"


def name_topic(player_id: UUID | str) -> str:
    """A page listens to each row's, so that a rename costs the same on any number of boards."""
    return f"name.{player_id}"


def dated(kind: str, draw: int, day: date) -> Board:
    """The board of that kind which the day's daily counts for."""
    starts = {WEEK: day - timedelta(days=day.weekday()), MONTH: day.replace(day=1), ALL_TIME: None}
    return Board(kind, draw, starts.get(kind, day))


def find_dated(kind: str, draw: int, day: date | None = None) -> Board:
    today = clock.today()
    if day and day > today:
        raise Refusal(404, "not_found", _("That day has not come yet."))
    return dated(kind, draw, day or today)


def find_code(code: str) -> Board:
    """Refuses a code that is still sealed."""
    catalog.known_open_deal(code)
    return Board(CODE, code=code)
