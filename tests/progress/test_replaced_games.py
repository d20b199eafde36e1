"""A challenge that was begun online and won offline is one line of its player's history."""

from importlib import import_module

import pytest
from django.apps import apps

from game.models import Game, Player
from leaderboard.progress import past_games
from tests.play.test_results import send
from tests.support.inside import Program, proven_deal

pytestmark = pytest.mark.django_db


def listed():
    return sorted(game.status for game in past_games.games_of(Player.objects.get(), public=False))


def test_the_game_that_a_win_replaces_is_not_listed_but_an_earlier_try_is(clock):
    program, deal = Program(), proven_deal()
    program.start(code=deal.code)
    begun = program.start(code=deal.code, restart=True)
    send(program, deal, replaces=begun["id"])
    assert (Game.objects.count(), listed()) == (3, ["abandoned", "won"])


def test_a_game_that_was_replaced_under_the_first_release_is_not_listed(clock):
    program, deal = Program(), proven_deal()
    begun = program.start(code=deal.code)
    send(program, deal, replaces=begun["id"], client_id=begun["id"])
    Game.objects.update(replaced=False)
    import_module("game.migrations.0005_replaced_games").mark_replaced_games(apps, None)
    assert listed() == ["won"]
