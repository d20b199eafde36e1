"""A narrow search for a win with few draws. It misses many wins, so it never gives a verdict."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.engine.table import Table

from .layout import Layout, Move, Position, is_cleared
from .moves import forced_move, moves
from .outlook import outlook
from .plans import Task, plan_of_moves
from .simulator import Simulator

WIDTH = 10
# Rough counts of the actions still to come.
PER_TALON_CARD = 1.0
PER_SQUARED_HEIGHT = 0.2
PER_DETOUR = 0.5
"""For a talon card that goes to a column, and so must move again."""


class _Path(NamedTuple):
    estimate: float
    spent: float
    position: Position
    waste: int
    line: tuple[Move, ...]


def beam_plan(table: Table) -> list[Task] | None:
    """Keeps only the few cheapest paths after each move. For draw three, where no talon card is a spare."""
    layout, simulator = Layout(table), Simulator(table)
    paths = [_Path(0, 0, layout.start, len(table.waste), ())]
    while paths:
        if won := next((path for path in paths if is_cleared(path.position)), None):
            return plan_of_moves(layout, won.line)
        cheapest: dict[tuple[Position, int], _Path] = {}
        for longer in sorted(each for path in paths for each in _extended(layout, simulator, path)):
            cheapest.setdefault((longer.position, longer.waste), longer)
        paths = list(islice((path for path in cheapest.values() if outlook(layout, path.position)), WIDTH))
    return None


def _extended(layout: Layout, simulator: Simulator, path: _Path) -> Iterator[_Path]:
    out, home, *_ = path.position
    talon = layout.queued & ~out
    forced = forced_move(layout, path.position)
    for move in [forced] if forced else moves(layout, path.position):
        card, goes_home, _, home_then, _ = move
        spent, waste = path.spent + (home ^ home_then).bit_count(), path.waste
        if card & talon:
            spent += (simulator.draws(card, talon, waste) or 0) + (0 if goes_home else PER_DETOUR)
            waste = simulator.waste_after(card, talon)
        after = layout.play(path.position, move)
        to_come = PER_TALON_CARD * (talon & ~card).bit_count() + PER_SQUARED_HEIGHT * layout.burden(after[2])
        yield _Path(spent + to_come, spent, after, waste, (*path.line, move))
