"""Runs of won dailies. A win has two dates, its deal's and the player's own day, and either carries a run on.

So neither the player who wins every deal nor the one who wins every day loses a streak to a time zone.
"""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple


class Run(NamedTuple):
    """Wins that are linked because either date is the same or adjacent. Bit n is n days before `last`."""

    last: int
    """The ordinal of the latest day in either calendar."""
    deal_days: int
    own_days: int

    @classmethod
    def of_win(cls, deal_day: date | None, own_day: date | None) -> "Run":
        last = max(day.toordinal() for day in (deal_day, own_day) if day)
        return cls(last, *(1 << last - day.toordinal() if day else 0 for day in (deal_day, own_day)))

    @property
    def length(self) -> int:
        return max(self.deal_days.bit_count(), self.own_days.bit_count())

    def touches(self, other: "Run") -> bool:
        return any(ours & (theirs | theirs << 1 | theirs >> 1) for ours, theirs in self._beside(other))

    def joined(self, other: "Run") -> "Run":
        return Run(max(self.last, other.last), *(ours | theirs for ours, theirs in self._beside(other)))

    def overlaps(self, other: "Run") -> bool:
        return any(ours & theirs for ours, theirs in self._beside(other))

    def reaches(self, other: "Run") -> bool:
        """Whether, in either calendar, it goes on to the day before the other's last, or further."""
        # `bits & -bits` is the lowest bit, which is the latest day.
        return any(0 < ours & -ours <= (theirs & -theirs) << 1 for ours, theirs in self._beside(other))

    def _beside(self, other: "Run") -> Iterator[tuple[int, int]]:
        """Each calendar of the two, counted back from the same day."""
        last = max(self.last, other.last)
        for ours, theirs in zip(self[1:], other[1:], strict=True):
            yield ours << last - self.last, theirs << last - other.last


class Runs:
    """A player's runs, in a dict that is stored as JSON. They are sorted, so old ones need no decoding."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._runs: list[list[Any]] = data.setdefault("runs", [])

    @property
    def best(self) -> int:
        return int(self._data.get("best", 0))

    def add(self, deal_day: date | None, own_day: date | None) -> None:
        run = win = Run.of_win(deal_day, own_day)
        recent, apart = self.since(min(filter(None, (deal_day, own_day)))), []
        for other in recent:
            if other.touches(win):
                run = run.joined(other)
            else:
                apart.append(other)
        self._runs[len(self._runs) - len(recent) :] = [
            [last, f"{deal_days:x}", f"{own_days:x}"] for last, deal_days, own_days in sorted([*apart, run])
        ]
        self._data["best"] = max(self.best, run.length)

    def since(self, day: date) -> list[Run]:
        """Those that go on to the day before this one, or further."""
        found = []
        for last, deal_days, own_days in reversed(self._runs):
            if last < day.toordinal() - 1:
                break
            found.append(Run(last, int(deal_days, 16), int(own_days, 16)))
        return found
