"""Sets of cards as integers: four bits for each rank, aces lowest, with twins side by side.

*Twins* are the two cards of one rank and colour. While both lie face up and one is uncovered, whatever
covers the other can step across. So a position only counts its *ends*: how many of each pair are uncovered.
"""

from collections.abc import Iterable, Iterator

from game.engine.cards import CARDS, Card, rank_of

BIT: dict[Card, int] = {card: 1 << 4 * (rank_of(card) - 1) + "CSDH".index(card[1]) for card in CARDS}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}

ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
CLUBS = ALL // 0xF
DIAMONDS = CLUBS << 2
BLACK = CLUBS * 3
RED = DIAMONDS * 3
FIRST_TWINS = CLUBS | DIAMONDS
SUIT: dict[int, int] = {bit: CLUBS << (bit.bit_length() - 1) % 4 for bit in CARD}

# Ends are counted in the two bits of each pair, and empty columns above the kings, like a further rank.
EMPTY_COLUMN = 1 << 52
END: dict[int, int] = {bit: bit if bit & FIRST_TWINS else bit >> 1 for bit in CARD}
"""What an uncovered card adds to the ends."""
COVERED: dict[int, int] = {
    bit: EMPTY_COLUMN if bit & KINGS else end << 6 if end & CLUBS else end << 2 for bit, end in END.items()
}
"""The end that a card covers when it is put in a column."""
LAID: dict[int, int] = {bit: END[bit] - COVERED[bit] for bit in CARD}
"""How the ends change when a card is put in a column."""


def mask_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def bits_of(mask: int) -> Iterator[int]:
    """The cards one by one, lowest rank first."""
    while mask:
        bit = mask & -mask
        mask ^= bit
        yield bit


def with_twins(cards: int) -> int:
    """The cards and their twins. Given ends, the cards that are uncovered or can be."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def placeable_on(ends: int) -> int:
    """The cards that could be put on these ends, or on these cards."""
    pairs = ends | ends >> 1
    placeable = ((pairs & CLUBS) >> 2 | (pairs & DIAMONDS) >> 6) * 3
    return placeable | KINGS if ends >= EMPTY_COLUMN else placeable
