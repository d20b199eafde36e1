"""The rules that differ from one kind of Klondike to the next, as a value."""

from collections.abc import Mapping
from typing import NamedTuple


class Wager(NamedTuple):
    """Scoring by cards home alone."""

    stake: int
    per_card: int

    def score(self, home: int) -> int:
        return self.per_card * home - self.stake


class Rules(NamedTuple):
    name: str
    passes: Mapping[int, int] | None = None
    """The most trips through the stock, by draw."""
    wager: Wager | None = None


STANDARD = Rules("standard")
VEGAS = Rules("vegas", passes={1: 1, 3: 3}, wager=Wager(stake=52, per_card=5))
