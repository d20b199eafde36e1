import json
import math

import pytest
from django.core.management import call_command

from game.engine.deal import table_for
from game.engine.history import replay
from game.solver import shortest
from tests.cases import read_cases

WINS = [case for case in read_cases("games.jsonl") if case["won"] and not case["undos"]]


@pytest.mark.parametrize("case", WINS[:8], ids=lambda case: case["code"])
def test_a_players_win_becomes_a_shorter_one_that_the_engine_accepts(case):
    win = case["actions"].split()
    line = shortest(table_for(case["code"]), win, math.inf, widest=16)
    assert replay(case["code"], line).table.won
    assert len(line) < len(win)


def test_with_no_time_the_given_win_comes_back():
    win = WINS[0]["actions"].split()
    assert shortest(table_for(WINS[0]["code"]), win, 0) == tuple(win)


def test_the_command_shortens_a_win_and_calls_it_the_shortest_known(capsys):
    def solve(*flags):
        call_command("solve", "--seconds", "2", *flags, "12JAYGBP")
        return capsys.readouterr().out

    first, short = (json.loads(solve("--json", *flags))["actions"] for flags in ([], ["--shortest"]))
    assert replay("12JAYGBP", short).table.won
    assert len(short) < len(first)
    assert "the shortest known" in solve("--shortest")
