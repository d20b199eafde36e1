"""Which language the server answers in, and what stays English."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from game.core.words import player_name
from game.models import Player
from tests.support.inside import Program, stock_daily
from tests.support.sockets import Socket

GERMAN = {"Accept-Language": "de-CH,de;q=0.9,en;q=0.5"}


def in_german(message):
    with translation.override("de"):
        assert translation.gettext(message) != message
        return translation.gettext(message)


def language_of(page):
    return re.search(r'<html lang="([^"]+)"', page.text)[1]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("", "en"),
        ("*", "en"),
        ("it,fr;q=0.8", "fr"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("ko", "en"),
        (";;q=", "en"),
    ],
)
def test_the_browser_chooses_and_gets_only_that_catalogue(client, asked, given):
    page = client.get("/play/", headers={"Accept-Language": asked})
    assert (language_of(page), page["Content-Language"]) == (given, given.lower())
    assert re.findall(r'defer src="[^"]*/i18n/([^"]*)\.js"', page.text) == (
        [] if given == "en" else [given.lower()]
    )
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))
    assert not page.cookies


def test_a_choice_outranks_the_browser_until_the_browsers_own_is_chosen(client):
    client.post("/language/pt-BR/", headers=GERMAN)
    assert language_of(client.get("/play/", headers=GERMAN)) == "pt-BR"
    assert client.post("/language/de/", headers=GERMAN).cookies[settings.LANGUAGE_COOKIE_NAME]["max-age"] == 0
    assert client.post("/language/xx/").status_code == 404
    assert client.post("/language/fr/", headers={"Origin": "https://elsewhere.test"}).status_code == 403


@pytest.mark.django_db
def test_an_error_keeps_its_code_and_is_english_unless_asked(client):
    typo = "That code has a typo. Check each character and try again."
    answers = [client.get("/api/v1/deals/3K0Q1M2K/", headers=each).json()["error"] for each in (GERMAN, {})]
    assert answers == [{"code": "bad_code", "message": message} for message in (in_german(typo), typo)]


@pytest.mark.django_db
@pytest.mark.parametrize("text", ["nothing", "3K0Q1M2", "3K0Q1M2J and 1K0Q-1M2J", "3" * 4001])
def test_every_fault_of_a_code_is_translated(text):
    player = Program()
    english, german = (
        player.post("/api/v1/games/", {"code": text}, headers=each).json() for each in ({}, GERMAN)
    )
    assert english["error"]["message"] != german["error"]["message"]


@pytest.mark.django_db
def test_nothing_that_is_stored_or_saved_is_translated(client, clock):
    deals = stock_daily()
    client.post("/api/v1/session/", {}, "application/json", headers={**GERMAN, "X-CSRFToken": "unchecked"})
    guest = Player.objects.get()
    assert re.fullmatch(r"Guest \d{4}", guest.name)
    with translation.override("de"):
        shown = player_name(guest.name)
    assert shown != guest.name
    assert shown in client.get("/me/", headers=GERMAN).text
    player = Program(guest)
    game = player.win(clock, deals[1].line, seconds=1, daily=1)
    assert (
        player.get(f"/api/v1/games/{game['id']}/", headers=GERMAN)
        .json()["held_reason"]
        .startswith("This win")
    )


def test_sockets_of_one_club_each_hear_their_own_language(server):
    owner = server.guest(name="Ada")
    path = f"clubs/{owner.post('clubs/', json={'name': 'Family'}).json()['id']}/"
    with (
        Socket(server, f"/ws/v1/{path}", owner, **GERMAN) as german,
        Socket(server, f"/ws/v1/{path}", owner) as english,
    ):
        assert german.receive()["day"]["text"].endswith(in_german("Not played: %(names)s") % {"names": "Ada"})
        assert english.receive()["day"]["text"].endswith("Not played: Ada")
        owner.delete(path)
        assert german.receive()["error"]["message"] == in_german("There is no such club.")
        assert english.receive()["error"]["message"] == "There is no such club."
