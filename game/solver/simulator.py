"""Plans tried out on bit masks, many times faster than the engine could play them."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeAlias

from game.engine.table import Table

from .layout import Layout
from .masks import ACES, ALL, COVERED, EMPTY_COLUMN, END, KINGS, LAID
from .plans import Task

State: TypeAlias = tuple[int, int, int, int, int, int]
"""The cards that are home, loose, bases and in the talon; the ends; and the size of the waste."""


class Simulator:
    def __init__(self, table: Table) -> None:
        layout = Layout(table)
        out, home, bases, ends, _ = layout.start
        self.draw = table.draw
        self.turns, self.height = layout.turns, layout.height
        self.up_to = {card: sum(layout.talon[:place]) for place, card in enumerate(layout.talon, 1)}
        self.start: State = (home, out ^ home, bases, sum(layout.talon), ends, len(table.waste))

    def waste_after(self, card: int, talon: int) -> int:
        """The size of the waste once this talon card is played."""
        return (talon & self.up_to[card]).bit_count() - 1

    def draws(self, card: int, talon: int, waste: int) -> int | None:
        """The fewest draws that make the card playable. None if none do."""
        if not card & talon:
            return 0
        place, size, draw = self.waste_after(card, talon) + 1, talon.bit_count(), self.draw
        if place >= waste and (place == size or (place - waste) % draw == 0):
            return ceil((place - waste) / draw)
        if place == size or place % draw == 0:
            return ceil((size - waste) / draw) + 1 + ceil(place / draw)
        return None

    def after(self, state: State, task: Task) -> State | None:
        """The state after the task. None if it cannot be done."""
        home, loose, bases, talon, ends, waste = state
        card, goes_home = task
        if goes_home:
            if not card & (home << 4 | ACES) & ~home or not (card & talon or ends & END[card] * 3):
                return None
        elif card & loose or not (ends >= EMPTY_COLUMN if card & KINGS else ends & COVERED[card] * 3):
            return None
        # First as if the card went to a column.
        if card & bases:
            base, king, end = self.turns[card]
            bases ^= card | base
            loose |= king
            ends += end - COVERED[card]
        elif card & talon and self.draws(card, talon, waste) is not None:
            waste = self.waste_after(card, talon)
            talon ^= card
            ends += LAID[card]
        elif card & home and not card << 4 & home:
            home ^= card
            ends += LAID[card]
        elif not card & loose:
            return None
        if goes_home:
            return home | card, loose & ~card, bases, talon, ends - LAID[card], waste
        return home, loose | card, bases, talon, ends, waste

    def states(self, state: State, plan: Iterable[Task]) -> list[State]:
        """The state before each task and after the last. Empty unless the plan wins."""
        states = [state]
        for task in plan:
            if not (following := self.after(states[-1], task)):
                return []
            states.append(following)
        return states if states[-1][0] == ALL else []

    def length(self, plan: Sequence[Task]) -> int:
        """The tasks and the draws between them."""
        steps = zip(plan, self.states(self.start, plan), strict=False)
        return sum(1 + (self.draws(card, talon, waste) or 0) for (card, _), (*_, talon, _, waste) in steps)
