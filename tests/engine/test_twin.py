import random

import pytest

from game.engine.codes import ALPHABET, make_code
from game.engine.history import act, moves_allowed, replay, seen_cards
from game.engine.rules import ACTIONS, BadAction, IllegalMove, is_safe, legal_moves
from game.engine.table import public_view
from game.engine.variants import STANDARD, VEGAS
from tests.cases import read_cases
from tests.engine.browser_engine import in_browser_engine

ANY_ACTION = sorted(ACTIONS)
NOT_ACTIONS = ["", "DRAW", "7H-8", "1H-F", "7h-3", "AS-F\n", "undo "]


def step(history, action, rules):
    try:
        history = act(history, action, rules)
    except IllegalMove:
        return history, "illegal"
    except BadAction:
        return history, "no action"
    tops = history.table.foundations
    return history, {
        "table": public_view(history.table),
        "counts": [history.table.score, history.seq, history.moves, history.undos],
        "seen": sorted(seen_cards(history)),
        "legal": sorted(moves_allowed(history, rules)),
        "safe": [top < 13 and is_safe(suit, tops) for suit, top in enumerate(tops)],
    }


def random_game(chance, code, opening, rules):
    history, actions, steps = replay(code, rules=rules), [], []
    for number in range(len(opening) + 150):
        pools = [legal_moves(history.table) or ["draw"], ["undo"], ANY_ACTION, NOT_ACTIONS]
        action = chance.choice(chance.choices(pools, [70, 12, 15, 3])[0])
        actions.append(opening[number] if number < len(opening) else action)
        history, result = step(history, actions[-1], rules)
        steps.append(result)
    return {"code": code, "actions": actions, "rules": rules.name}, steps


@pytest.mark.parametrize("rules", [STANDARD, VEGAS], ids=lambda rules: rules.name)
def test_both_engines_agree_at_every_step_of_random_games(rules):
    chance = random.Random(2030)
    starts = [(make_code(draw, "".join(chance.choices(ALPHABET, k=6))), []) for draw in (1, 3) * 20]
    # Random play seldom gets far, so some games begin with all or most of a win.
    for win in [case for case in read_cases("games.jsonl") if case["won"]][::3]:
        line = win["actions"].split()
        starts += [(win["code"], line), (win["code"], line[:-25])]
    games, expected = zip(*(random_game(chance, *start, rules) for start in starts), strict=True)

    for game, ours, theirs in zip(games, expected, in_browser_engine("playGames", games), strict=True):
        for number, (our_step, their_step) in enumerate(zip(ours, theirs, strict=True)):
            assert their_step == our_step, f"{game['code']}, action {number}"
    assert {"illegal", "no action"} <= {each for steps in expected for each in steps if isinstance(each, str)}
