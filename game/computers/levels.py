from typing import NamedTuple


class Level(NamedTuple):
    seconds: float
    """What it typically takes to move a card."""
    overlooks: float
    """How often it draws past a card that it could play."""
    ratings: dict[int, int]
    """By draw. `benchmarks/ratings.py` fits them to the levels' results against each other."""


LEVELS = {
    1: Level(7.0, 0.20, {1: 730, 3: 880}),
    2: Level(4.8, 0.15, {1: 1000, 3: 1000}),
    3: Level(3.3, 0.11, {1: 1260, 3: 1190}),
    4: Level(2.2, 0.08, {1: 1570, 3: 1350}),
    5: Level(1.45, 0.05, {1: 1860, 3: 1510}),
    6: Level(0.95, 0.03, {1: 2190, 3: 1680}),
    7: Level(0.6, 0.01, {1: 2600, 3: 1860}),
}


def name_of(level: int) -> str:
    return f"Computer {level}"


def nearest(rating: float, draw: int, count: int) -> list[int]:
    return sorted(sorted(LEVELS, key=lambda level: abs(LEVELS[level].ratings[draw] - rating))[:count])
