"""A player's ratings over their latest races, ready to draw."""

from typing import NamedTuple

from game.models import Player, Rating
from game.ratings.skill import PROVISIONAL_RACES

_RACES_DRAWN = 100


class Curve(NamedTuple):
    draw: int
    races: int
    values: list[int]
    """The rating before the first of the races drawn, and after each."""

    @property
    def is_provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES

    @property
    def lowest(self) -> int:
        return min(self.values)

    @property
    def highest(self) -> int:
        return max(self.values)

    @property
    def points(self) -> str:
        """In a square of 100 by 100."""
        highest, steps = self.highest, len(self.values) - 1
        span = highest - self.lowest or 1
        return " ".join(
            f"{100 * step / steps:.1f},{100 * (highest - value) / span:.1f}"
            for step, value in enumerate(self.values)
        )


def curves_of(player: Player) -> list[Curve]:
    return [_curve(rating) for rating in player.ratings.order_by("draw")]


def _curve(rating: Rating) -> Curve:
    changes = list(rating.changes.order_by("-number").values_list("before", "after")[:_RACES_DRAWN])[::-1]
    return Curve(rating.draw, rating.races, [changes[0][0], *(after for _, after in changes)])
