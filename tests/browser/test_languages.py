"""Choosing a language, and what the browser keeps of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.free_play import draw, expect_moves, open_game
from tests.browser.test_installed_app import wait_until_installed
from tests.support.provider import Provider

KEPT_LANGUAGE = (
    "async () => (await caches.match('/about/', { ignoreVary: true }))?.headers.get('Content-Language')"
)


def wait_until_kept_in(page, language):
    while page.evaluate(KEPT_LANGUAGE) != language:
        page.wait_for_timeout(100)


def expect_language(page, language, spades):
    """The page is the server's work, and the names of the piles are the script's."""
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("[data-pile=S]")).to_have_attribute("aria-label", re.compile(spades, re.IGNORECASE))


def choose(page, language):
    page.locator("#settings").click()
    page.locator("#language").select_option(language)


def test_the_gear_changes_the_language_and_offline_it_is_the_chosen_one(new_page, fresh_server):
    page, loaded = new_page(locale="de-DE", reduced_motion="reduce"), set()
    page.context.on(
        "request", lambda request: loaded.update(re.findall(r"/i18n/(..|..-..)\.js", request.url))
    )
    open_game(page)
    expect_language(page, "de", "Pik")
    wait_until_installed(page)
    draw(page, 2)
    assert loaded == {"de"}

    choose(page, "fr")
    expect_language(page, "fr", "pique")
    expect_moves(page, 2)
    wait_until_kept_in(page, "fr")
    assert loaded == {"de", "fr"}
    fresh_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_language(page, "fr", "pique")
    choose(page, "es")
    expect(page.locator(".toast")).to_contain_text("connexion")
    expect(page.locator("#language")).to_have_value("fr")
    for address in ("/about/", "/leaderboard/"):
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_no_page_of_the_old_language_outlasts_the_choice(new_page, server):
    page = new_page(locale="de", reduced_motion="reduce")
    open_game(page)
    wait_until_installed(page)
    assert page.evaluate(KEPT_LANGUAGE) == "de"
    page.evaluate("fetch('/language/ja/', { method: 'POST' })")
    assert page.evaluate(KEPT_LANGUAGE) is None


@pytest.mark.parametrize("way_in", ["invitation", "provider"])
def test_a_new_member_lands_on_the_table_and_has_it_offline(
    make_server, new_page, cleanup, console, axe, way_in
):
    server = make_server(KLONDIKE_ACCESS="members", KLONDIKE_SITE_NAME="Family cards")
    cleanup.enter_context(Provider(server))
    page = new_page("phone", base_url=server.start().url, reduced_motion="reduce")
    page.goto("/play/")
    expect(page.get_by_text("Family cards is for its members.")).to_be_visible()
    assert axe(page) == []
    wait_until_installed(page)
    assert page.evaluate(KEPT_LANGUAGE) is None
    if way_in == "provider":
        # The provider's own pages ask for a font, which the browser here cannot reach.
        console.allow("fonts.googleapis.com")
        page.get_by_role("link", name="Use single sign-on").click()
        for name in ("login", "password"):
            page.locator(f"[name={name}]").fill("one")
        for name in ("Sign-in", "Continue", "Carry on"):
            page.get_by_role("button", name=name).click()
    else:
        page.goto(server.run("invite").stdout.strip())
        for name, value in {
            "username": "Ada",
            "password1": "seven of hearts",
            "password2": "seven of hearts",
        }.items():
            page.locator(f"[name={name}]").fill(value)
        page.get_by_role("button", name="Sign up").click()
    expect(page.locator("#table")).to_be_visible()
    wait_until_kept_in(page, "en")
    server.stop()
    open_game(page)
