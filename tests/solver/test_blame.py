import random

import pytest

from game.engine.cards import CARDS, rank_of, suit_of
from game.engine.history import replay, seen_cards
from game.engine.table import Column, Table
from game.solver.blame import blame
from tests.reviews.games import DEAD_ENDS


def before(code, count):
    history = replay(code, DEAD_ENDS[code][:count])
    return history.table, DEAD_ENDS[code][count], set(seen_cards(history).values())


def late_table(columns, foundations, seed=0):
    """Columns read "## 9S 8H". Cards that are neither shown nor home lie face down, or in the stock."""
    runs = [tuple(column.replace("#", "").split()) for column in columns]
    seen = {card for card in CARDS if rank_of(card) <= foundations[suit_of(card)]}.union(*runs)
    rest = [card for card in CARDS if card not in seen]
    random.Random(seed).shuffle(rest)
    downs = [tuple(rest.pop() for _ in range(column.count("#"))) for column in columns]
    return Table(1, tuple(map(Column, downs, runs)), tuple(rest), (), foundations), seen


@pytest.mark.parametrize(("code", "count"), [("12JAYGBP", 45), ("3YC1T3J1", 4), ("14X743M4", 27)])
def test_the_finding_is_the_same_wherever_the_unseen_cards_really_lie(code, count):
    table, move, seen = before(code, count)
    hidden = [*table.stock, *(card for column in table.columns for card in column.down)]
    unseen = [card for card in hidden if card not in seen]
    finding = blame(table, move, seen)
    assert finding.blame != "unknown"
    for seed in range(3):
        other = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
        columns = tuple(Column(tuple(map(other.get, down, down)), up) for down, up in table.columns)
        moved = table._replace(columns=columns, stock=tuple(map(other.get, table.stock, table.stock)))
        assert moved != table
        assert blame(moved, move, seen) == finding


def test_a_choice_between_twins_over_equal_piles_is_bad_luck():
    table, seen = late_table(["### 8H", "### 8D", "## 9S", "# KC", "# KS", "## JH", "## JD"], (2, 2, 2, 2))
    assert [blame(table, move, seen).blame for move in ("8H-3", "8D-3")] == ["bad_luck", "bad_luck"]


def test_giving_the_only_place_to_a_waste_card_when_its_twin_covers_a_deep_pile_is_a_mistake():
    # The other black nine is home, so the eight of hearts can never move again.
    table, seen = late_table(["###### 8H", "9S", "KC", "KS", "KH", "KD", "8D"], (9, 3, 3, 3))
    table = table._replace(columns=(*table.columns[:6], Column((), ())), waste=("8D",))
    finding = blame(table, "8D-2", seen)
    assert finding.blame == "mistake"
    assert finding.odds.other > finding.odds.yours + 0.2
    assert blame(table, "8H-2", seen).blame != "mistake"


def test_without_time_it_is_unknown():
    assert blame(*before("12JAYGBP", 45), has_time=lambda: False).blame == "unknown"
