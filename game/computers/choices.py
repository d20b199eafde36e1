"""The moves that a sensible player would consider. They follow from the face-up cards and piles' heights."""

from collections.abc import Iterator
from itertools import pairwise

from game.engine.cards import KING, Card, rank_of
from game.engine.rules import DRAW, apply_move, fits_column, fits_foundation
from game.engine.table import Table

# What a move is worth. Digging also gets the height of its pile.
_LOW_CARD_HOME, _DIG, _CLEAR_FOR_KING, _FROM_WASTE, _LAST_RESORT = 30, 20, 12, 10, 0


def useful_moves(table: Table, *, is_stuck: bool) -> Iterator[tuple[int, str]]:
    """Each with its worth. Cards that may still be built on go home only when nothing else helps."""
    has_king = any(rank_of(card) == KING for card in _waiting_cards(table))
    for card in table.waste[-1:]:
        for move in _moves_of(card, table, is_last=True):
            yield _FROM_WASTE + move.endswith("F"), move
    for down, up in table.columns:
        if not up:
            continue
        for move in _moves_of(up[0], table, is_last=len(up) == 1):
            if down:
                yield _DIG + len(down), move
            elif has_king and (move.endswith("F") or rank_of(up[0]) != KING):
                yield _CLEAR_FOR_KING, move
        if fits_foundation(up[-1], table):
            if rank_of(up[-1]) <= sorted(table.foundations)[1] + 3:
                yield _LOW_CARD_HOME, f"{up[-1]}-F"
            elif is_stuck:
                yield _LAST_RESORT, f"{up[-1]}-F"
        for covered, card in pairwise(up) if is_stuck else ():
            if fits_foundation(covered, table) and not _covers_its_like(card, table):
                yield from ((_LAST_RESORT, move) for move in _moves_of(card, table, is_last=False))


def finish(table: Table) -> list[str] | None:
    """The rest of a game that only needs its cards sent home, which a person plays with one tap."""
    moves: list[str] = []
    idle = 0
    while not table.won:
        ends = (*table.waste[-1:], *(up[-1] for _, up in table.columns if up))
        move = next((f"{card}-F" for card in ends if fits_foundation(card, table)), DRAW)
        idle = idle + 1 if move == DRAW else 0
        if idle > 2 * (len(table.stock) + len(table.waste)):
            return None
        table = apply_move(table, move)
        moves.append(move)
    return moves


def _moves_of(card: Card, table: Table, *, is_last: bool) -> Iterator[str]:
    if is_last and fits_foundation(card, table):
        yield f"{card}-F"
    for number, column in enumerate(table.columns, 1):
        if fits_column(card, column):
            yield f"{card}-{number}"
            return


def _waiting_cards(table: Table) -> list[Card]:
    return [*table.waste[-1:], *(up[0] for down, up in table.columns if down)]


def _covers_its_like(card: Card, table: Table) -> bool:
    """Moving it would only bury another card that can go home."""
    return any(
        column.up and fits_column(card, column) and fits_foundation(column.up[-1], table)
        for column in table.columns
    )
