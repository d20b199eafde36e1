from typing import NamedTuple


class Level(NamedTuple):
    seconds: float
    """What it typically takes to move a card."""
    overlooks: float
    """How often it draws past a card that it could play."""
    ratings: dict[int, int]
    """By draw. `benchmarks/ratings.py` fits them to the levels' results against each other."""


LEVELS = {
    1: Level(7.0, 0.20, {1: 760, 3: 890}),
    2: Level(4.8, 0.15, {1: 1000, 3: 1000}),
    3: Level(3.3, 0.11, {1: 1180, 3: 1100}),
    4: Level(2.2, 0.08, {1: 1430, 3: 1230}),
    5: Level(1.45, 0.05, {1: 1640, 3: 1370}),
    6: Level(0.95, 0.03, {1: 1850, 3: 1480}),
    7: Level(0.6, 0.01, {1: 2140, 3: 1600}),
}


def name_of(level: int) -> str:
    return f"Computer {level}"


def nearest(rating: float, draw: int, count: int) -> list[int]:
    return sorted(sorted(LEVELS, key=lambda level: abs(LEVELS[level].ratings[draw] - rating))[:count])
