"""Against a real provider on loopback."""

import re

import pytest

from tests.support.provider import Provider

LOGIN = "/accounts/oidc/sso/login/"
PRINT_SESSIONS = (
    "from django.contrib.sessions.models import *; print([*map(Session.get_decoded, Session.objects.all())])"
)


@pytest.fixture
def server(make_server, cleanup):
    server = make_server()
    server.provider = cleanup.enter_context(Provider(server))
    return server


def sign_on(server, browser, subject, query=""):
    """Logs in and consents at the provider. Returns the page that the site then shows."""
    page = browser.get(server.url + LOGIN + query, follow_redirects=True)
    for prompt in ("login", "consent"):
        assert page.url.port == server.provider.port, page.text
        page = browser.post(page.url, data={"prompt": prompt, "login": subject}, follow_redirects=True)
    return page


def choose_name(server, browser, name):
    form = {"username": name, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    return browser.post(f"{server.url}/accounts/choose-name/", data=form, follow_redirects=True)


def player_of(browser):
    return browser.get("session/").json().get("player")


def guest_with_a_win(server):
    browser = server.api()
    browser.get("session/")
    browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
    return browser, server.win_daily(browser)


def test_a_guests_games_come_along_at_the_first_login_and_at_later_ones(server):
    first, won = guest_with_a_win(server.start())
    assert 'value="Ada"' in sign_on(server, first, "one", "?next=/archive/").text
    assert choose_name(server, first, "Lovelace").url.path == "/archive/"
    assert server.api().get("leaderboards/daily/").json()["results"][0]["name"] == "Lovelace"

    server.clock.advance(24 * 3600)
    second, won_later = guest_with_a_win(server)
    assert sign_on(server, second, "one").url.path == "/"
    assert player_of(second) == player_of(first)
    data = second.get("me/data/").json()
    assert [game["id"] for game in data["games"]] == [won, won_later]
    assert (data["account"]["email_addresses"], len(data["account"]["sign_on_ids"])) == ([], 1)


def test_the_session_keeps_no_token_while_a_name_is_chosen(server):
    sign_on(server, server.start().api(), "one")
    stored = server.run("shell", "--no-imports", "--command", PRINT_SESSIONS).stdout
    assert "socialaccount_sociallogin" in stored
    assert "token'" not in stored


def test_the_providers_name_and_address_take_over_no_account(server):
    ada = player_of(server.start().sign_up("Ada"))
    server.sql("UPDATE auth_user SET email = 'ada@example.org'")
    browser = server.api()
    sign_on(server, browser, "Ada")
    for name in ("Ada", "ada", "Аda"):
        assert "belongs to an account" in choose_name(server, browser, name).text
        assert player_of(browser) is None
    choose_name(server, browser, "Other Ada")
    assert player_of(browser)["id"] != ada["id"]


def test_another_providers_subject_of_the_same_name_is_somebody_else(server, cleanup):
    browser = server.start().api()
    sign_on(server, browser, "1")
    choose_name(server, browser, "Ada")
    server.provider = cleanup.enter_context(Provider(server))
    browser = server.restart().api()
    assert sign_on(server, browser, "1").url.path == "/accounts/choose-name/"


def test_no_link_joins_the_provider_to_the_account_that_is_logged_in(server):
    ada = server.start().sign_up("Ada")
    assert ada.get(f"{server.url}{LOGIN}?process=connect").status_code == 404
    assert sign_on(server, ada, "somebody").url.path == "/accounts/choose-name/"
    assert server.sql("SELECT count(*) FROM socialaccount_socialaccount") == [(0,)]


def test_a_member_needs_no_invitation_gets_no_password_and_can_delete_the_account(server):
    server.settings["KLONDIKE_ACCESS"] = "members"
    browser = server.start().api()
    assert LOGIN in browser.get(f"{server.url}/play/", follow_redirects=True).text
    sign_on(server, browser, "one")
    assert browser.get("daily/").status_code == 401
    choose_name(server, browser, "Ada")
    assert browser.get("daily/").status_code == 200
    assert browser.get(f"{server.url}/accounts/password/change/", follow_redirects=True).url.path == "/me/"
    server.submit(browser, "/me/delete/")
    assert server.sql("SELECT count(*) FROM socialaccount_socialaccount") == [(0,)]


def test_each_failure_leads_back_to_the_login_page_with_its_cause(server):
    server.settings["KLONDIKE_OIDC_SECRET"] = "a wrong secret"
    browser = server.start().api()
    at_provider = browser.get(server.url + LOGIN, follow_redirects=True)
    assert "You were not logged in" in browser.get(f"{at_provider.url}/abort", follow_redirects=True).text
    stale = browser.get(f"{server.provider.callback}?code=1&state=2", follow_redirects=True)
    assert "took too long" in stale.text
    assert "did not work" in sign_on(server, browser, "one").text
    assert re.search("invalid_client.*KLONDIKE_OIDC", server.log)
    assert "a wrong secret" not in server.log
    server.provider.stop()
    assert "did not work" in browser.get(server.url + LOGIN, follow_redirects=True).text
    assert player_of(browser) is None
