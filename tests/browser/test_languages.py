"""Choosing a language, and what the browser keeps of it."""

import re

from playwright.sync_api import expect

from tests.browser.free_play import draw, expect_moves, open_game
from tests.browser.test_installed_app import wait_until_installed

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
