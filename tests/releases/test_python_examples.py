"""The examples in the manual run as they are written."""

import re

import pytest

from game.signals import game_won
from tests.support.boards import account, played_daily
from tests.support.processes import ROOT

SOLVING, LISTENING = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)


def test_the_solver_example_prints_what_its_comments_say(capsys):
    exec(SOLVING, {})
    assert capsys.readouterr().out.split() == re.findall(r"# (\w+)", SOLVING) == ["winnable", "52"]


@pytest.mark.django_db
def test_the_signal_example_lists_wins_and_hears_new_ones(clock, capsys):
    played_daily(account("Ann"), 100_000)
    exec(LISTENING, names := {})
    played_daily(account("Bo"), 90_000)
    game_won.disconnect(names["announce"])
    assert capsys.readouterr().out.splitlines() == ["Ann won in 100 s", "Bo won in 90 s"]
