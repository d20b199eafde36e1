import math
from itertools import groupby
from statistics import median

import pytest

from game.engine.deal import table_for
from game.engine.history import kept_moves
from game.engine.rules import DRAW, IllegalMove
from game.solver import solve, tidy
from tests.cases import read_cases
from tests.solver.small_games import played


@pytest.fixture(scope="module")
def lines():
    """Tables with a winning line and the same tidied: another solver's lines, and ours from mid-game."""
    found = []
    for game in read_cases("games.jsonl"):
        if game["won"]:
            actions = game["actions"].split()
            table, moves = table_for(game["code"]), [actions[place] for place in kept_moves(actions)]
            later = played(table, moves[:40])
            found += [(table, moves), (later, solve(later, math.inf).actions)]
    return [(table, line, tidy(table, line)) for table, line in found]


def test_tidied_lines_win_and_are_shorter(lines):
    for table, line, tidied in lines:
        assert played(table, tidied).won
        assert len(tidied) <= len(line)
    assert median(len(tidied) / len(line) for _, line, tidied in lines) < 0.85


def test_drawing_stops_the_first_time_the_wanted_card_shows(lines):
    for table, _, tidied in lines:
        for is_draw, run in groupby(tidied, key=lambda action: action == DRAW):
            tops = [table.waste[-1:]]
            for action in run:
                table = played(table, [action])
                tops.append(table.waste[-1:])
            assert not is_draw or tops.count(tops[-1]) == 1


def test_no_card_is_moved_and_moved_again_for_nothing(lines):
    for table, _, tidied in lines:
        for place in range(len(tidied) - 1):
            if tidied[place][:4] != DRAW and tidied[place][:2] == tidied[place + 1][:2]:
                assert not wins(table, tidied[:place] + tidied[place + 1 :])
                assert not wins(table, tidied[:place] + tidied[place + 2 :])


def test_a_wasted_pass_and_a_trip_home_and_back_are_dropped():
    table = table_for("3K0Q1M2J")
    line = tidy(table, solve(table, math.inf).actions)
    assert len(tidy(table, (DRAW,) * 9 + line)) <= len(line)
    almost = played(table, line[:-1])
    empty = next(number for number, column in enumerate(almost.columns, 1) if not column.up)
    king = "KH" if line[-1] != "KH-F" else "KC"
    padded = (*line[:-1], f"{king}-{empty}", f"{king}-F", line[-1])
    assert len(tidy(table, padded)) <= len(line)


def test_a_line_that_does_not_win_is_refused():
    with pytest.raises(ValueError, match="does not win"):
        tidy(table_for("3K0Q1M2J"), [DRAW])


def wins(table, actions):
    try:
        return played(table, actions).won
    except IllegalMove:
        return False
