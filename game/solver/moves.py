"""The moves worth trying. Whatever is left out here loses no win, for the reason given beside it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from .layout import Layout, Move, Position
from .masks import ACES, CLUBS, COVERED, END, KINGS, LAID, SUIT, bits_of, placeable_on, with_twins

Arrangement: TypeAlias = tuple[int, int, int, int, int]
"""Home cards and ends; the cards that are uncovered, and that have a target; the arrangement it came from."""


@lru_cache(maxsize=1 << 15)
def safe_cards(home: int) -> int:
    """The cards that no column needs once they can go home, nor needs back.

    A card is only needed as a target. If those that could sit on it, and those that could sit on them,
    can go home instead, it is not.
    """
    clubs, spades, diamonds, hearts = ((home & CLUBS << suit).bit_count() for suit in range(4))
    black, red = min(clubs, spades), min(diamonds, hearts)
    limits = (
        min(red + 2, spades + 3),
        min(red + 2, clubs + 3),
        min(black + 2, hearts + 3),
        min(black + 2, diamonds + 3),
    )
    return sum(CLUBS << suit & (1 << 4 * limit) - 1 for suit, limit in enumerate(limits))


def forced_move(layout: Layout, position: Position) -> Move | None:
    """A safe card going home. Never a queued one: its leaving would change what drawing reaches."""
    out, home, bases, ends, _ = position
    cards = (home << 4 | ACES) & (bases & with_twins(ends) | layout.spares & ~out)
    if cards and (cards := cards & safe_cards(home)):
        return cards & -cards, True, 0, home, ends
    return None


def arrangements(out: int, home: int, ends: int) -> list[Arrangement]:
    """Every way to share the cards that are out between the columns and the foundations, nearest first.

    A loose card that goes home frees its own target, so it can come back: all these are one position.
    """
    unsafe = ~safe_cards(home)
    found = [(home, ends, with_twins(ends), placeable_on(ends), 0)]
    seen = {home}
    for place, (home, ends, uncovered, placeable, _) in enumerate(found):
        cards = (home << 4 | ACES) & (out ^ home) & uncovered | home & ~(home >> 4) & unsafe & placeable
        while cards:
            card = cards & -cards
            cards ^= card
            if home ^ card not in seen:
                seen.add(home ^ card)
                after = ends + LAID[card] if card & home else ends - LAID[card]
                found.append((home ^ card, after, with_twins(after), placeable_on(after), place))
    return found


def moves(layout: Layout, position: Position) -> list[Move]:
    out, home, bases, ends, reach = position
    spares = layout.spares & ~out
    playable = bases | reach
    found: list[Move] = []
    offered: list[tuple[int, int]] = []
    for arrangement in arrangements(out, home, ends):
        home, ends, uncovered, placeable, origin = arrangement
        to_home = (home << 4 | ACES) & (bases & uncovered | reach)
        to_column = playable & placeable
        # A move that was open before the last rearrangement leads to the same position after it.
        had_home, had_target = offered[origin] if offered else (0, 0)
        offered.append((to_home, to_column))
        # A card with both a target and a place at home need only go home: it can come down from there.
        cards = to_home & ~had_home | to_column & ~(had_target | to_home)
        while cards:
            card = cards & -cards
            cards ^= card
            found.append((card, card & to_home != 0, 0, home, ends))
        if spares:
            _add_moves_with_spares(found, position, arrangement, spares)
    return found


def _add_moves_with_spares(
    found: list[Move], position: Position, arrangement: Arrangement, spares: int
) -> None:
    """A spare loses nothing by waiting, so it is played only together with a move that needs it."""
    out, first_home, bases, _, reach = position
    home, ends, uncovered, placeable, _ = arrangement
    uncovered |= reach
    wanted = (home << 4 | ACES) & ~home

    # Spares laid as a target, for a playable card or for one that comes down from home.
    supported, more = 0, placeable
    while more := placeable_on(more & spares) & ~(supported | placeable):
        supported |= more
    if supported:
        tops = home & ~(home >> 4 | safe_cards(first_home))
        for card in bits_of(supported & ((bases | reach) & ~(wanted & uncovered) | tops)):
            for laid, after in _ladders(card, spares, placeable, 0, ends):
                found.append((card, False, laid, home, after))

    # Spares sent home ahead of a card, and a spare laid beside its twin to take over what covers it.
    ahead, more = 0, wanted & spares
    while more:
        ahead |= more
        more = more << 4 & spares
    for card in bits_of((wanted | ahead << 4) & (out | bases | reach)):
        sent = ahead & SUIT[card]
        if not card & uncovered:
            if twin := END[card] * 3 & spares & (supported | placeable):
                for laid, after in _ladders(twin, spares, placeable, twin, ends + LAID[twin]):
                    found.append((card, True, laid | sent, home | sent, after))
        elif sent:
            found.append((card, True, sent, home | sent, ends))


def _ladders(card: int, spares: int, placeable: int, laid: int, ends: int) -> Iterator[tuple[int, int]]:
    """Each run of spares that would give the card a target, with the ends that it leaves."""
    if card & placeable:
        yield laid, ends
    elif not card & KINGS:
        for rung in bits_of(COVERED[card] * 3 & spares):
            yield from _ladders(rung, spares, placeable, laid | rung, ends + LAID[rung])
