"""Between the searches' moves and the engine's actions.

A *plan* says only which card goes home or into a column next. Draws, the choice of column and steps
across from one twin to the other follow from it.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from game.engine.cards import Card
from game.engine.rules import DRAW, FOUNDATION, WASTE, apply_move, apply_step, fits_column, plan_move
from game.engine.table import COLUMNS, Table

from .layout import Layout, Move
from .masks import ALL, BIT, CARD, KINGS, bits_of
from .moves import arrangements

Task: TypeAlias = tuple[int, bool]
"""A card, and whether it goes home."""


def plan_of_moves(layout: Layout, line: Iterable[Move]) -> list[Task]:
    plan: list[Task] = []
    position = layout.start
    for move in line:
        card, goes_home, spares, home, _ = move
        plan += _rearrangement(position[0], position[1], position[3], home & ~spares)
        plan += [(spare, True) for spare in bits_of(spares & home)]
        plan += [(spare, False) for spare in bits_of(spares & ~home)][::-1]
        plan.append((card, goes_home))
        position = layout.play(position, move)
        home = home | card if goes_home else home & ~card
        plan += [(loose, True) for loose in bits_of(position[1] & ~home)]
    return plan + [(card, True) for card in bits_of(ALL & ~position[1])]


def _rearrangement(out: int, home: int, ends: int, target: int) -> list[Task]:
    if home == target:
        return []
    found = arrangements(out, home, ends)
    origins = {there: found[origin][0] for there, _, _, _, origin in found}
    tasks = []
    while target != home:
        card = target ^ origins[target]
        tasks.append((card, card & target != 0))
        target ^= card
    return tasks[::-1]


def plan_of_actions(table: Table, actions: Iterable[str]) -> list[Task]:
    """The plan that a winning line follows. Raises `ValueError` if the line does not win."""
    plan: list[Task] = []
    for action in actions:
        step = plan_move(table, action)
        if action != DRAW:
            card = BIT[action[:2]]
            whole_pile = step.source < COLUMNS and step.cards == len(table.columns[step.source].up)
            moves_base = step.turned or (whole_pile and not card & KINGS)
            if step.target >= FOUNDATION or step.source >= WASTE or moves_base:
                plan.append((card, step.target >= FOUNDATION))
        table = apply_step(table, step)
    if not table.won:
        raise ValueError("The line does not win.")
    return plan


def spell_out(table: Table, plan: Sequence[Task]) -> tuple[str, ...]:
    """The actions that carry out the plan, each checked by the engine."""
    actions: list[str] = []
    for place, (bit, goes_home) in enumerate(plan):
        card = CARD[bit]
        if card in table.stock or card in table.waste:
            table = draw_to(table, card, actions)
        if not goes_home:
            batch = [_column_move(table, card, plan[place:])]
        else:
            covers = [up[up.index(card) + 1] for _, up in table.columns if card in up[:-1]]
            batch = [*(_column_move(table, cover, ()) for cover in covers), f"{card}-F"]
        for action in batch:
            table = apply_move(table, action)
        actions += batch
    return tuple(actions)


def draw_to(table: Table, card: Card, actions: list[str]) -> Table:
    for _ in range(2 * len(table.stock + table.waste) + 2):
        if table.waste[-1:] == (card,):
            return table
        table = apply_move(table, DRAW)
        actions.append(DRAW)
    raise ValueError(f"Drawing never reaches {card}.")


def _column_move(table: Table, card: Card, plan: Sequence[Task]) -> str:
    """Puts the card in a column. Of two twins it covers the one that goes home later."""
    targets = [
        (number, column.up) for number, column in enumerate(table.columns, 1) if fits_column(card, column)
    ]
    if len(targets) > 1 and targets[0][1]:
        ends = [(BIT[up[-1]], True) for _, up in targets]
        if next((task for task in plan if task in ends), None) == ends[0]:
            del targets[0]
    return f"{card}-{targets[0][0]}"
