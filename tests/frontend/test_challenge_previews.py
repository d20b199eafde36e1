import re
from html import unescape

import pytest

from game.engine.codes import format_code
from game.models import Deal, Game, Player
from game.players import moderation
from tests.support.inside import Program, proven_deal

pytestmark = pytest.mark.django_db


def preview(client, address):
    tags = re.findall(r'property="og:(\w+)" content="([^"]*)"', client.get(address).text)
    return {name: unescape(content) for name, content in tags}


def test_a_preview_names_the_deal_and_stores_nothing(client):
    card = preview(client, "/c/3koq-lm2j/")
    assert card["title"] == "Klondike challenge 3K0Q-1M2J"
    assert "Draw three." in card["description"]
    assert [model.objects.count() for model in (Deal, Game, Player)] == [0, 0, 0]
    assert not client.cookies


def test_a_preview_names_a_ghost_only_if_it_is_a_public_win_of_that_deal(client, clock):
    deal = proven_deal()
    winner = Program(name='"Zoë" <3')
    won = winner.win(clock, deal.line, seconds=187, code=deal.code)["id"]
    unfinished = winner.start(code=deal.code)["id"]

    def description(ghost, code=deal.code):
        return preview(client, f"/c/{format_code(code)}/?ghost={ghost}")["description"]

    assert description(won).startswith('"Zoë" <3 won this deal in 3:07.')
    for plain in (description(unfinished), description("nonsense"), description(won, "3K0Q1M2J")):
        assert plain.startswith("The same cards")
    moderation.set_banned(winner.player, True)
    assert description(won).startswith("The same cards")


@pytest.mark.parametrize(
    ("text", "reason"), [("3K0Q1M2K", "typo"), ("3K0Q1M2", "not 7"), ("hello", "no code"), ("%00", "no code")]
)
def test_an_address_that_names_no_deal_says_why(client, text, reason):
    response = client.get(f"/c/{text}/")
    assert response.status_code == 404
    assert reason in response.text
