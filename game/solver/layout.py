"""The game as the searches see it: only what cannot be taken back counts as a move.

A *base* is the first face-up card of a column. The other face-up cards, and a king on the bare table, are
*loose*. A card is *out* once it is loose or home. The *talon* is the stock and waste together. Every move
brings a card out, from a base or from the talon, so no line is longer than 52 moves or runs in a circle.
"""

from typing import TypeAlias

from game.engine.cards import card_of
from game.engine.table import Table

from .masks import ACES, BIT, COVERED, EMPTY_COLUMN, END, FIRST_TWINS, KINGS, LAID, bits_of, mask_of

# Plain tuples, because a search makes hundreds of thousands a second.
Position: TypeAlias = tuple[int, int, int, int, int]
"""The cards that are out, home and bases; the ends; and the queued cards that drawing can reach."""
Move: TypeAlias = tuple[int, bool, int, int, int]
"""The card; whether it goes home; the spares played first; and the home cards and ends after those."""

_MOST_CACHED = 100_000


class Layout:
    """What stays the same in all the positions that follow from one table.

    A talon card is a *spare*, which can be played at any time, or is *queued*, and reached in threes.
    In draw one all are spares. In draw three all are queued, unless `queued` asks for an easier game
    in which only that many are, from the front.
    """

    def __init__(self, table: Table, queued: int | None = None) -> None:
        self.talon = [BIT[card] for card in table.waste + table.stock[::-1]]
        self.queue = self.talon[:queued] if table.draw == 3 else []
        self.queued = sum(self.queue)
        self.spares = sum(self.talon) - self.queued
        self.height: dict[int, int] = {}
        """For each card that is or will be a base, the cards in its pile: itself and those beneath."""
        self.turns: dict[int, tuple[int, int, int]] = {}
        """What a base uncovers: a new base, or a loose king, or neither; and the end that this adds."""
        self._reach: dict[int, int] = {}
        self._best_reach: dict[int, int] = {}

        home = mask_of(
            card_of(suit, rank + 1) for suit, top in enumerate(table.foundations) for rank in range(top)
        )
        out, bases, ends = home, 0, 0
        for down, up in table.columns:
            base, king, _ = self._stack([BIT[card] for card in down + up[:1]])
            bases |= base
            out |= king | mask_of(up[1:])
            ends += END[BIT[up[-1]]] if up else EMPTY_COLUMN
        waste = len(table.waste) if len(table.waste) < len(self.queue) else 0
        self.start: Position = (out, home, bases, ends, _in_threes(self.queue, waste))

    def _stack(self, pile: list[int]) -> tuple[int, int, int]:
        top = (0, 0, EMPTY_COLUMN)
        for height, card in enumerate(pile, 1):
            if height == 1 and card & KINGS:
                top = (0, card, END[card])
            else:
                self.height[card], self.turns[card] = height, top
                top = (card, 0, END[card])
        return top

    def burden(self, bases: int) -> int:
        """The sum of the squared heights of these bases' piles."""
        return sum(self.height[base] ** 2 for base in bits_of(bases))

    def play(self, position: Position, move: Move) -> Position:
        """The position after the move, with every loose card home that can go. They can all come back."""
        out, _, bases, _, reach = position
        card, goes_home, spares, home, ends = move
        if card & bases:
            base, king, end = self.turns[card]
            bases ^= card | base
            out |= king
            ends += end - (END[card] if goes_home else COVERED[card])
        elif card & out:
            ends += -LAID[card] if goes_home else LAID[card]
            home &= ~card
        else:
            if card & reach:
                reach = self._reach_after(self.queued & ~out, card)
            if not goes_home:
                ends += LAID[card]
        if goes_home:
            home |= card
        out |= card | spares
        while rising := (home << 4 | ACES) & (out ^ home) & ((ends | ends >> 1) & FIRST_TWINS) * 3:
            card = rising & -rising
            home |= card
            ends -= LAID[card]
        return out, home, bases, ends, reach

    def _reach_after(self, queued: int, card: int) -> int:
        key = card << 52 | queued
        reach = self._reach.get(key)
        if reach is None:
            cards = [bit for bit in self.queue if bit & queued]
            waste = cards.index(card)
            del cards[waste]
            reach = _remember(self._reach, key, _in_threes(cards, waste))
        return reach

    def best_reach(self, queued: int, playable: int) -> int:
        """The queued cards that later passes could reach if any choice of the playable ones were played."""
        key = playable << 52 | queued
        reach = self._best_reach.get(key)
        if reach is None:
            reach = previous = place = gone = 0
            for card in self.queue:
                if card & queued:
                    place += 1
                    # Each card that leaves moves those behind it up by one, and uncovers the one before it.
                    if place % 3 <= gone:
                        reach |= card
                    if card & playable:
                        gone += 1
                        reach |= previous
                    previous = card
            reach = _remember(self._best_reach, key, reach | previous)
        return reach


def is_cleared(position: Position) -> bool:
    """With no base and no queued card left, the lowest card that is not home can always go."""
    return not position[2] and not position[4]


def _in_threes(cards: list[int], waste: int) -> int:
    """The cards that come to the top of the waste in the rest of this pass or in a whole new one."""
    return sum(cards[2::3]) | sum(cards[-1:]) | (sum(cards[waste - 1 :: 3]) if waste else 0)


def _remember(cache: dict[int, int], key: int, value: int) -> int:
    if len(cache) >= _MOST_CACHED:
        cache.clear()
    cache[key] = value
    return value
