"""Links as chat programs pass them on, and codes in the wrong box."""

from urllib.parse import urlencode

import pytest

from tests.races.rooms import Room
from tests.support.inside import Program, proven_deal

pytestmark = pytest.mark.usefixtures("db", "clock")

GHOST = "1a2b3c4d-0000-4000-8000-123456789abc"
ENDINGS = [
    ")",
    ").",
    ".",
    ",",
    "!",
    "]",
    ">",
    "*",
    "_",
    '"',
    "”",
    "…",
    "。",
    "%20",
    "%E2%80%8B",
    "❤️",
    "'s",
    ").Try",
]


def landing(client, address):
    page = client.get(address, follow=True)
    return page.status_code, page.redirect_chain[-1][0] if page.redirect_chain else address


def test_every_kind_of_link_opens_with_any_ending(client, clock):
    deal, winner, room = proven_deal(), Program(name="Zoë"), Room("Ann")
    game = winner.win(clock, deal.line, seconds=187, code=deal.code)["id"]
    pages = ["/", "/play/", "/c/3K0Q-1M2J/", f"/r/{room.id}/", f"/replay/{game}/"]
    queries = ["/?draw=3", f"/c/{deal.code}/?ghost={game}", "/leaderboard/?view=best&draw=3"]
    for link in pages + queries:
        for ending in ENDINGS:
            assert landing(client, link + ending) == (200, link), ending
    for link in pages[1:]:
        for ending in ("", ")", ").", ")/"):
            assert landing(client, link[:-1] + ending)[0] == 200, (link, ending)
    assert landing(client, f"/r/{room.code}/).") == (200, f"/r/{room.id}/")
    assert landing(client, f"/c/{deal.code}?ghost={game}).") == (200, queries[1])


def test_a_players_link_opens(client):
    form = {"username": "Ada", "password1": "seven of hearts", "password2": "seven of hearts"}
    client.post("/accounts/signup/", form)
    link = f"/players/{client.get('/api/v1/session/').json()['player']['id']}/"
    for spoiled in (f"{link}).", f"{link[:-1]})", link[:-1]):
        assert landing(client, spoiled) == (200, link)


def test_an_escaped_position_link_keeps_its_position(client):
    assert client.get("/play/%233K0Q1M2J:draw,draw").url == "/play/#3K0Q1M2J:draw,draw"


@pytest.mark.parametrize("address", ["/nowhere/)", "/api/v1/daily/)", "/%2Fcards.example/)", "/c/3K0Q1M2K/"])
def test_an_address_that_names_nothing_is_not_sent_elsewhere(client, address):
    assert client.get(address).status_code == 404


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("3k0q 1m2j", "/c/3K0Q1M2J/"),
        (f"Try https://cards.example/c/3K0Q1M2J/?ghost={GHOST}).", f"/c/3K0Q1M2J/?ghost={GHOST}"),
    ],
)
def test_a_challenge_in_the_room_box_opens_the_deal(client, text, address):
    assert landing(client, f"/r/?{urlencode({'room': text})}") == (200, address)


def test_the_api_still_refuses_a_challenge_code_as_a_room_code(client):
    assert client.get("/api/v1/rooms/?code=3K0Q-1M2J").json()["error"]["code"] == "bad_room_code"


@pytest.mark.parametrize("gap", [" ", "–", " - "])
def test_a_room_code_is_found_in_a_message_however_it_is_spaced(client, gap):
    room = Room("Ann")
    letters = room.code.replace("-", "")
    text = f"room code: {letters[:3]}{gap}{letters[3:]}!"
    assert landing(client, f"/r/?{urlencode({'room': text})}") == (200, f"/r/{room.id}/")
