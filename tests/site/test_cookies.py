"""Another Django site on the same host name shares the browser's cookies, and costs a player nothing."""

import re

import pytest

from tests.support.sockets import Socket

FOREIGN = {"sessionid": "n" * 32, "csrftoken": "N" * 32, "messages": "for-the-neighbour"}
PASSWORD = "seven of hearts"


def post(browser, path, **body):
    """As the pages' scripts do it."""
    if "csrftoken" not in browser.cookies:
        browser.get("session/")
    return browser.post(path, json=body, headers={"X-CSRFToken": browser.cookies["csrftoken"]})


def player(browser):
    return browser.get("session/").json()["player"]


def neighbour_overwrites(browser):
    for name, value in FOREIGN.items():
        browser.cookies.set(name, value, domain="127.0.0.1")


def neighbour_deletes(browser):
    for name in FOREIGN:
        browser.cookies.delete(name)


def open_form(browser, address):
    return {
        "csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', browser.get(address).text)[1]
    }


def first_release_browser(server, browser):
    """A browser that holds the same session under Django's stock name alone."""
    [key] = [value for name, value in browser.cookies.items() if name.startswith("klondike_session")]
    old = server.api()
    old.cookies.set("sessionid", key, domain="127.0.0.1")
    return old


@pytest.mark.parametrize("neighbour", [neighbour_overwrites, neighbour_deletes])
def test_a_guest_keeps_their_game(server, neighbour):
    browser = server.api()
    game = post(browser, "games/", daily=1).json()["id"]
    neighbour(browser)
    assert post(browser, f"games/{game}/actions/", seq=0, actions=["draw"]).json()["seq"] == 1
    cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    with Socket(server, f"/ws/v1/games/{game}/", Cookie=cookies) as socket:
        assert socket.receive()["actions"] == ["draw"]


@pytest.mark.parametrize("neighbour", [neighbour_overwrites, neighbour_deletes])
def test_a_form_that_was_open_meanwhile_is_accepted(server, neighbour):
    browser, address = server.api(), f"{server.url}/accounts/signup/"
    form = open_form(browser, address)
    neighbour(browser)
    form |= {"username": neighbour.__name__, "password1": PASSWORD, "password2": PASSWORD}
    assert browser.post(address, data=form).status_code == 302


def test_the_neighbours_cookies_are_left_as_they_are(server):
    browser = server.api()
    neighbour_overwrites(browser)
    assert player(browser) is None
    server.submit(browser, "/accounts/signup/", username="Ada", password1=PASSWORD, password2=PASSWORD)
    change = {"oldpassword": PASSWORD, "password1": "eight of clubs", "password2": "eight of clubs"}
    server.submit(browser, "/accounts/password/change/", **change)
    assert 'class="notice success"' in browser.get(f"{server.url}/me/").text
    server.submit(browser, "/accounts/logout/")
    assert player(browser) is None
    assert {name: browser.cookies[name] for name in FOREIGN} == FOREIGN


def test_a_cookie_of_the_first_release_is_carried_over_before_a_neighbour_takes_it(server):
    browser = server.api()
    guest = post(browser, "session/").json()["player"]
    old = first_release_browser(server, browser)
    assert player(old) == guest
    neighbour_overwrites(old)
    assert player(old) == guest


def test_logging_out_ends_a_session_of_the_first_release(server):
    old = first_release_browser(server, server.sign_up("Bea"))
    assert player(old)["name"] == "Bea"
    server.submit(old, "/accounts/logout/")
    assert player(old) is None


def test_a_program_may_echo_csrftoken_in_a_form_field_and_nothing_else_passes(server):
    browser = server.sign_up("Cy")
    del browser.headers["X-CSRFToken"]
    neighbour_overwrites(browser)
    address = f"{server.url}/accounts/logout/"
    assert browser.post(address, data={"csrfmiddlewaretoken": "W" * 32}).status_code == 403
    assert browser.post("session/", json={}, headers={"X-CSRFToken": "W" * 32}).status_code == 403
    assert browser.post(address, data={"csrfmiddlewaretoken": FOREIGN["csrftoken"]}).status_code == 302


@pytest.mark.one_stack
def test_two_klondike_sites_on_one_host_keep_their_guests(server, make_server):
    here, there = server.api(), make_server(KLONDIKE_SECRET_KEY="k" * 50).start().api()
    there.cookies = here.cookies.jar
    guests = [post(browser, "session/").json()["player"] for browser in (here, there)]
    assert [player(here), player(there)] == guests
