"""A quick look ahead that proves many positions lost and ranks the rest.

It plays a game in which nothing is used up: a target, once open, takes any number of cards; a card can be
home and in a column at once; and a queued card stays within reach. Only the cards that are loose already
keep their targets, until they can go home. Every real line can be copied in that game, so where it stalls the
real game is lost. It has no choices to make, so it needs no search.
"""

from .layout import Layout, Position
from .masks import ACES, BLACK, CLUBS, DIAMONDS, EMPTY_COLUMN, FIRST_TWINS, KINGS, RED


def outlook(layout: Layout, position: Position) -> int | None:
    """The rounds that it takes to clear the piles and reach the whole queue. None if that never happens."""
    out, home, bases, ends, reach = position
    turns = layout.turns
    queued = layout.queued & ~out
    loose = out ^ home
    in_columns = loose | bases
    in_hand = home | layout.spares & ~out | reach
    kings = KINGS if ends >= EMPTY_COLUMN else 0
    rounds = 0
    while True:
        rounds += 1
        before = home, in_columns, in_hand
        # The helpers in `masks` are written out here: most of a search's time is spent in this loop.
        sitting = loose & ~home
        taken = (sitting & FIRST_TWINS) + (sitting >> 1 & FIRST_TWINS)
        ends = (in_columns & FIRST_TWINS) + (in_columns >> 1 & FIRST_TWINS)
        ends -= (taken & BLACK) << 6 | (taken & RED) << 2
        pairs = (ends | ends >> 1) & FIRST_TWINS
        if loose & home & KINGS:
            kings = KINGS
        placeable = ((pairs & CLUBS) >> 2 | (pairs & DIAMONDS) >> 6) * 3 | kings

        free = in_columns & pairs * 3 | in_hand
        while rising := (home << 4 | ACES) & free & ~home:
            home |= rising
        in_columns |= in_hand & placeable
        if queued & ~in_hand:
            in_hand |= layout.best_reach(queued, queued & (home | in_columns))

        leaving = bases & (home | placeable)
        stalled = not leaving and before == (home, in_columns, in_hand)
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            base, king, end = turns[card]
            bases ^= card | base
            loose |= king
            in_columns |= base | king
            if end == EMPTY_COLUMN:
                kings = KINGS
        if not bases and not queued & ~in_hand:
            return rounds
        if stalled:
            return None
