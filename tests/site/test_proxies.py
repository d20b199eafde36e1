"""A proxy that alters `Host` is explained to the visitor and in the log."""

import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

pytestmark = pytest.mark.one_stack

SETTING = "KLONDIKE_PUBLIC_URL"
ADDRESS = "http://cards.test:8080"
FORM = {"username": "Ada", "password1": "seven of hearts", "password2": "seven of hearts"}


def behind_proxy(server):
    """A browser at `ADDRESS`, whose requests arrive with no port in `Host`."""
    browser = server.api()
    browser.headers.update({"Host": "cards.test", "Origin": ADDRESS})
    browser.get("session/")
    browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
    return browser


def test_a_dropped_port_is_explained_on_pages_in_the_api_and_once_in_the_log(fresh_server):
    browser = behind_proxy(fresh_server)
    error = browser.post("games/", json={"daily": 1}).json()["error"]
    assert error["code"] == "csrf_failed"
    page = browser.post(f"{fresh_server.url}/accounts/signup/", data=FORM)
    assert page.status_code == 403
    [line] = [line for line in fresh_server.log.splitlines() if SETTING in line]
    for text in (error["message"], page.text, line):
        assert SETTING in text
        assert ADDRESS in text


def test_a_refused_socket_is_explained_in_the_log(fresh_server):
    with socket.create_connection(("127.0.0.1", fresh_server.port)) as link, pytest.raises(InvalidStatus):
        connect("ws://cards.test/ws/v1/leaderboards/daily/", sock=link, origin=ADDRESS)
    assert SETTING in fresh_server.log


def test_the_setting_mends_it_and_is_named_when_the_host_is_another(make_server):
    server = make_server(**{SETTING: ADDRESS}).start()
    assert behind_proxy(server).post("games/", json={"daily": 1}).status_code == 201
    assert SETTING not in server.log
    assert server.get("/play/").status_code == 400
    assert SETTING in server.log
