import json
import re

import pytest

from game.core import limits
from game.engine.cards import SUITS
from game.engine.history import act, replay, seen_cards
from game.engine.rules import is_safe
from game.engine.table import public_view
from game.models import Game
from game.play import action_log
from tests.support.inside import Program, proven_deal, refusal, stock_daily

pytestmark = pytest.mark.django_db


@pytest.fixture
def deal(clock):
    return stock_daily()[1]


@pytest.fixture
def program(deal):
    return Program()


@pytest.fixture
def game(program):
    return program.start(daily=1)


def fetch(program, game):
    return program.get(f"/api/v1/games/{game['id']}/")


def test_the_server_computes_time_score_and_moves(clock, deal, program, game):
    clock.advance(200)
    body = {"seq": 0, "actions": ["draw", "undo", *deal.line], "score": 9999, "elapsed_ms": 1, "moves": 1}
    ack = program.post(f"/api/v1/games/{game['id']}/actions/", body).json()
    clock.advance(50)

    end = replay(deal.code, deal.line)
    expected = {"status": "won", "elapsed_ms": 200_000, "score": end.table.score, "moves": end.moves}
    assert ack | expected == ack
    assert (stored := fetch(program, game).json()) | expected == stored
    assert (stored["seq"], stored["undos"], stored["table"]) == (end.seq + 2, 1, public_view(end.table))
    row = Game.objects.get()
    assert (row.status, row.time_ms, row.moves, row.held) == ("won", 200_000, end.moves, False)


def test_starting_again_resumes_and_restart_abandons(program, game):
    program.act(game, 0, ["draw"])
    resumed = program.post("/api/v1/games/", {"daily": 1})
    assert (resumed.status_code, resumed.json()["id"], resumed.json()["seq"]) == (200, game["id"], 1)

    restarted = program.post("/api/v1/games/", {"daily": 1, "restart": True})
    assert (restarted.status_code, restarted.json()["seq"]) == (201, 0)
    assert fetch(program, game).json()["status"] == "abandoned"
    assert refusal(program.act(game, 1, ["draw"])) == (409, "game_over")
    attempts = program.get("/api/v1/daily/?draw=1").json()["attempts"]
    assert sorted(attempt["status"] for attempt in attempts) == ["abandoned", "playing"]


def test_a_batch_sent_again_whole_or_overlapping_applies_once_with_its_cards(program, game):
    first = program.act(game, 0, ["draw", "draw"]).json()
    again = program.act(game, 0, ["draw", "draw"]).json()
    overlapping = program.act(game, 1, ["draw", "draw"]).json()

    assert [ack["seq"] for ack in (first, again, overlapping)] == [2, 2, 3]
    assert set(first["seen"]) == {"28", "29"}
    assert first["seen"].items() <= again["seen"].items()
    assert {"29", "30"} <= set(overlapping["seen"])
    assert fetch(program, game).json()["actions"] == ["draw"] * 3


@pytest.mark.parametrize(("seq", "actions"), [(3, ["draw"]), (1, ["undo"]), (0, ["draw", "undo", "draw"])])
def test_a_gap_or_another_action_at_a_used_number_is_out_of_sync(program, game, seq, actions):
    program.act(game, 0, ["draw", "draw"])
    response = program.act(game, seq, actions)
    assert refusal(response) == (409, "out_of_sync")
    assert response.json()["game"]["actions"] == ["draw", "draw"]


def test_the_first_illegal_action_stops_the_batch_and_those_before_it_stand(program, game):
    response = program.act(game, 0, ["draw", "KS-F", "draw"])
    assert refusal(response) == (422, "illegal_move")
    assert response.json()["game"]["actions"] == fetch(program, game).json()["actions"] == ["draw"]


@pytest.mark.parametrize("text", ["7H-9", "Draw", "", 7, None, ["draw"], "\ud800"])
def test_text_that_is_no_action_applies_nothing(program, game, text):
    body = json.dumps({"seq": 0, "actions": ["draw", text]})
    response = program.post(f"/api/v1/games/{game['id']}/actions/", body, content_type="application/json")
    assert refusal(response) == (400, "bad_action")
    assert fetch(program, game).json()["seq"] == 0


def test_a_won_game_acknowledges_its_old_actions_and_refuses_new_ones(deal, program, game):
    response = program.act(game, 0, [*deal.line, "undo"])
    assert refusal(response) == (409, "game_over")
    assert response.json()["game"]["status"] == "won"
    assert program.act(game, 0, deal.line).json()["status"] == "won"
    assert refusal(program.act(game, len(deal.line), ["undo"])) == (409, "game_over")


def test_a_game_has_a_stated_number_of_actions(program, game):
    assert refusal(program.act(game, 0, ["draw"] * (limits.BATCH_ACTIONS + 1))) == (400, "too_many_actions")
    for seq in range(0, limits.GAME_ACTIONS, limits.BATCH_ACTIONS):
        assert program.act(game, seq, ["draw"] * limits.BATCH_ACTIONS).status_code == 200
    assert refusal(program.act(game, limits.GAME_ACTIONS, ["draw"])) == (422, "too_many_actions")


def test_a_process_that_remembers_nothing_rebuilds_the_game_from_its_log(deal, program, game):
    for seq, action in enumerate(deal.line[:20]):
        program.act(game, seq, [action])
    before = fetch(program, game).json()
    action_log._recent.clear()
    assert fetch(program, game).json() == before


def test_a_code_game_shows_all_cards_and_takes_any_spelling(program):
    game = program.start(code="Try this: https://cards.example/c/3koq-lm2j/")
    assert (game["kind"], game["code"], game["draw"], len(game["seen"])) == ("code", "3K0Q1M2J", 3, 52)
    response = program.post("/api/v1/games/", {"code": "3K0Q1M2K"})
    assert refusal(response) == (400, "bad_code")
    assert "typo" in response.json()["error"]["message"]


def test_somebody_elses_game_is_hidden_until_it_is_over_and_open(clock, deal, program):
    open_deal, stranger = proven_deal(), Program()
    code_game = program.start(code=open_deal.code)
    daily = program.win(clock, deal.line, daily=1)
    assert [fetch(stranger, each).status_code for each in (code_game, daily)] == [404, 404]

    program.act(code_game, 0, open_deal.line)
    clock.advance(24 * 3600)
    for each in (code_game, daily):
        replayed = stranger.get(f"/api/v1/games/{each['id']}/replay/").json()
        assert (replayed["name"], len(replayed["times_ms"])) == (program.player.name, replayed["seq"])
        assert stranger.act(each, 0, []).status_code == 404


def test_no_reply_holds_the_seed_or_a_card_not_yet_shown(deal, program, game):
    history = replay(deal.code)
    for seq, action in enumerate(deal.line[:60]):
        ack = program.act(game, seq, [action])
        history = act(history, action)
        replies = [ack, fetch(program, game), program.get(f"/api/v1/games/{game['id']}/replay/")]
        replies += [program.act(game, 999, ["draw"]), program.get("/api/v1/daily/")]
        text = "".join(reply.content.decode() for reply in replies)
        assert set(re.findall(r'"([2-9TJQKA][CDHS])["-]', text)) == set(seen_cards(history).values())
        assert deal.code[1:-1] not in text


def test_an_illegal_move_is_answered_alike_wherever_the_unseen_card_lies(deal, program, game):
    unseen = set(replay(deal.code).deck) - set(game["seen"].values())
    moves = [f"{card}-{target}" for card in unseen for target in "F7"]
    replies = {program.act(game, 0, [move]).content.replace(move.encode(), b"") for move in moves}
    assert len(replies) == 1


def test_a_sealed_deal_cannot_be_opened_by_its_code(deal, program):
    assert refusal(program.post("/api/v1/games/", {"code": deal.code})) == (403, "sealed")


def test_a_win_in_three_seconds_is_kept_but_held_with_the_reason(clock, deal, program):
    stored = fetch(program, program.win(clock, deal.line, seconds=3, daily=1)).json()
    assert (stored["status"], stored["held"]) == ("won", True)
    assert "0.2 seconds" in stored["held_reason"]


def goes_safely_home(code, before, action):
    return action.endswith("-F") and is_safe(SUITS.index(action[1]), replay(code, before).table.foundations)


@pytest.mark.parametrize(("spare_ms", "held"), [(-2, True), (1, False)])
def test_the_pace_counts_standing_card_moves_up_to_the_last_turned_card(clock, deal, program, spare_ms, held):
    turned = next(n for n in range(len(deal.line)) if not replay(deal.code, deal.line[:n]).table.face_down)
    card_moves = [
        action
        for n, action in enumerate(deal.line[:turned])
        if action != "draw" and not goes_safely_home(deal.code, deal.line[:n], action)
    ]
    first = deal.line.index(card_moves[0])
    opening = [*deal.line[:first], *[card_moves[0], "undo"] * 10, *deal.line[first:turned]]

    game = program.start(daily=1)
    clock.advance(0.2 * len(card_moves) + spare_ms / 1000)
    program.act(game, 0, opening)
    clock.advance(600)
    assert program.act(game, len(opening), deal.line[turned:]).json()["held"] is held


def test_the_games_clock_never_runs_backwards(clock, program, game):
    clock.advance(30)
    program.act(game, 0, ["draw"])
    clock.advance(-3600)
    assert program.act(game, 1, ["draw"]).json()["elapsed_ms"] == 30_000
