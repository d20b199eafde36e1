from uuid import uuid4

import pytest

from game.players import moderation
from tests.support.inside import Program, proven_deal, stock_daily

pytestmark = pytest.mark.django_db


def test_a_replay_has_a_preview_in_which_the_name_stays_text(client, clock):
    deal = proven_deal()
    game = Program(name='Zo"ë <b>').win(clock, deal.line, 187, code=deal.code)
    response = client.get(f"/replay/{game['id']}/")
    page = response.content.decode()
    assert '<meta property="og:title" content="Zo&quot;ë &lt;b&gt; wins at Klondike in 3:07">' in page
    assert "ë <b>" not in page
    assert f'href="/c/{deal.code}/?ghost={game["id"]}"' in page
    assert not response.cookies


def test_a_banned_player_is_not_named(client, clock):
    deal, program = proven_deal(), Program(name="Rude word")
    game = program.win(clock, deal.line, code=deal.code)
    moderation.set_banned(program.player, True)
    page = client.get(f"/replay/{game['id']}/").content.decode()
    assert "A player wins" in page
    assert "Rude word" not in page


def test_a_sealed_replay_tells_others_only_when_it_opens(client, clock):
    daily = stock_daily()[1]
    address = f"/replay/{Program(name='Zoë').win(clock, daily.line, daily=1)['id']}/"
    response = client.get(address)
    page = response.content.decode()
    assert response.status_code == 404
    assert "It opens on 7 March at 01:00 UTC" in page
    assert "Zoë" not in page
    assert daily.code not in page
    clock.set("2030-03-07T01:00Z")
    assert daily.code in client.get(address).content.decode()


def test_an_unfinished_game_and_an_unknown_one_say_which_they_are(client):
    unfinished = Program().start(code=proven_deal().code)["id"]
    for text, words in [
        (unfinished, "not over yet"),
        (uuid4(), "no such replay"),
        ("cut-sho", "no such replay"),
    ]:
        response = client.get(f"/replay/{text}/")
        assert response.status_code == 404
        assert words in response.content.decode()
