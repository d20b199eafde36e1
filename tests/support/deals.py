"""Proven deals that are the same in every run."""

import os
import random
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.engine.codes import ALPHABET, make_code
from game.solver import deals
from game.solver.deals import ProvenDeal
from game.solver.grades import Grade


def seeded_deal(seed: str, draw: int, grade: Grade | None = None, *, sealed: bool = False) -> ProvenDeal:
    """What `find_winnable` finds when its codes come from this seed."""
    chance = random.Random(f"{seed}/{draw}/{sealed}")

    def next_code(draw: int, seed_length: int) -> str:
        return make_code(draw, "".join(chance.choices(ALPHABET, k=seed_length)))

    with patch.object(deals, "random_code", next_code):
        return deals.find_winnable(draw, grade, sealed=sealed)


@dataclass
class DealSeries:
    """Stands in for `find_winnable`. It ignores the grade, which is cheaper and the same on every weekday.

    The file's name is the seed and its length counts the deals, so processes that share it get no deal twice.
    """

    counter: Path

    def __call__(self, draw: int, grade: Grade | None = None, *, sealed: bool = False) -> ProvenDeal:
        with self.counter.open("ab", buffering=0) as file:
            file.write(b".")
            number = os.lseek(file.fileno(), 0, os.SEEK_CUR)
        return seeded_deal(f"{self.counter.name}/{number}", draw, sealed=sealed)


_numbers = count()


def find_any_grade(draw: int, grade: Grade | None = None, *, sealed: bool = False) -> ProvenDeal:
    """Like a `DealSeries`, for a test that fills the stock in its own process."""
    return seeded_deal(f"inside/{next(_numbers)}", draw, sealed=sealed)
