from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from rest_framework.test import APIClient

from game.core import limits
from game.core.addresses import client_address
from game.models import Game, Player, Token
from game.players import accounts, moderation
from tests.support.inside import Program, refusal, stock_daily

pytestmark = pytest.mark.django_db


def new_guest(**body):
    return APIClient().post("/api/v1/players/", body)


def browser():
    client = APIClient(enforce_csrf_checks=True)
    client.get("/api/v1/session/")
    client.credentials(HTTP_X_CSRFTOKEN=client.cookies["csrftoken"].value)
    return client


def who(client):
    return client.get("/api/v1/session/").json()["player"]


def test_a_token_is_stored_hashed_and_can_be_revoked():
    guest = new_guest().json()
    client = APIClient(HTTP_AUTHORIZATION=f"Bearer {guest['token']}")
    assert who(client)["id"] == guest["id"]
    assert guest["token"][-20:] not in str(Token.objects.values())

    assert client.delete("/api/v1/tokens/").status_code == 204
    assert refusal(client.get("/api/v1/session/")) == (401, "bad_token")


@pytest.mark.parametrize(
    "name", ["Zoë", "山田 太郎", "محمد", "नमस्ते", "👨‍👩‍👧‍👦" * 10, "<b>'; --", "=1+1", "x" * 24]
)
def test_names_in_any_script_are_kept_as_they_are(name):
    assert new_guest(name=name).json()["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b\u2060",
        "\u3164",
        "\u2800",
        "\u0301",
        "a\0",
        "a\u202eb",
        "x" * 25,
        "a" + "\u0316" * 40,
    ],
)
def test_blank_invisible_and_overlong_names_are_refused(name):
    assert refusal(new_guest(name=name)) == (400, "bad_name")
    assert not Player.objects.exists()


@pytest.mark.parametrize("name", ["Anna", "anna", "Ａｎｎａ", "An\u200bna", "Аnnа", " An na "])
def test_a_guest_cannot_pass_for_an_account(name):
    accounts.player_for_user(User.objects.create_user("Anna"))
    assert refusal(new_guest(name=name)) == (409, "name_taken")


def test_a_browser_becomes_a_guest_by_playing_and_can_take_a_nickname(clock):
    stock_daily()
    client = browser()
    assert who(client) is None
    assert client.post("/api/v1/games/", {"daily": 1}).status_code == 201
    assert (who(client)["guest"], who(client)["named"]) == (True, False)
    client.post("/api/v1/session/", {"name": "Kit"})
    assert Game.objects.get().player.name == "Kit"


def test_a_program_without_a_token_is_told_how_to_get_one():
    response = APIClient().post("/api/v1/games/", {"daily": 1})
    assert refusal(response) == (401, "not_authenticated")
    assert "players/" in response.json()["error"]["message"]


def test_a_first_login_makes_the_guest_the_account(clock):
    stock_daily()
    client = browser()
    game = client.post("/api/v1/games/", {"daily": 1}).json()
    client.force_login(User.objects.create_user("Anna"))
    assert (who(client)["name"], who(client)["guest"]) == ("Anna", False)
    assert client.get(f"/api/v1/games/{game['id']}/").status_code == 200
    assert Player.objects.count() == 1


def test_a_login_keeps_both_unfinished_games_and_resumes_the_earlier(clock):
    stock_daily()
    user = User.objects.create_user("Anna")
    account = Program(accounts.player_for_user(user))
    earlier = account.start(daily=1)
    clock.advance(60)
    client = browser()
    later = client.post("/api/v1/games/", {"daily": 1}).json()
    client.force_login(user)

    assert Player.objects.get() == account.player
    assert account.act(later, 0, ["draw"]).status_code == 200
    assert account.start(daily=1)["id"] == earlier["id"]


def test_a_banned_player_is_told_so():
    program = Program()
    moderation.set_banned(program.player, True)
    assert refusal(program.post("/api/v1/games/", {"daily": 1})) == (403, "banned")


def test_past_a_rate_the_refusal_says_when_to_come_back(rate_limits, monkeypatch):
    # A window of years cannot turn over in the middle of the test.
    monkeypatch.setattr(limits, "GUESTS", limits.Rate(f"guests of {uuid4()}", 2, 10**9))
    forged = [{"HTTP_X_FORWARDED_FOR": f"192.0.2.{number}"} for number in range(3)]
    responses = [APIClient(**header).post("/api/v1/players/") for header in forged]
    assert [response.status_code for response in responses] == [201, 201, 429]
    assert int(responses[2]["Retry-After"]) == responses[2].json()["error"]["retry_after"] > 0
    assert APIClient(REMOTE_ADDR="192.0.2.9").post("/api/v1/players/").status_code == 201


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (1, "2001:db8::1:2:3:4", "2001:db8::/64"),
        (1, "nonsense", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed_about_an_address(rf, settings, proxies, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address
