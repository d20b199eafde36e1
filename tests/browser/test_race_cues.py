"""Nobody is in a running race without having been told."""

import re

from playwright.sync_api import expect

from tests.browser.free_play import set_hidden
from tests.browser.table_driver import change_settings
from tests.browser.test_racing import dealt, join, press, room_of, title
from tests.support.processes import wait_until

COUNT_TONES = """{
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) { window.tones++; start.apply(this, when); };
}"""


def test_a_hidden_tab_shows_the_start_in_its_title_and_sounds_it(server, page):
    host = server.guest()
    race_id = room_of(host)
    change_settings(page, sound=True)
    page.add_init_script(COUNT_TONES)
    join(page, race_id)
    set_hidden(page, True)
    assert (page.title(), page.evaluate("tones")) == ("Live race · Klondike", 0)
    host.post(f"races/{race_id}/start/").raise_for_status()
    expect(page).to_have_title(re.compile("^Go!"))
    page.wait_for_function("() => tones > 0")


def test_somebody_who_is_watching_a_replay_is_left_out_of_a_rematch_and_can_still_join(server, page):
    host = server.guest(name="Host")
    race_id = room_of(host)
    join(page, race_id, "Watcher")
    host.post(f"races/{race_id}/start/").raise_for_status()
    dealt(page)
    host.post(f"games/{host.get(f'races/{race_id}/').json()['game']}/abandon/")
    press(page, "Standings")
    press(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(title(page)).to_have_text("No winner")
    expect(page.locator("#runners")).not_to_contain_text("1st")
    page.get_by_role("link", name="Replay of Host").click()
    wait_until(lambda: not host.get(f"races/{race_id}/").json()["players"][1]["present"], "the absence")

    rematch = host.post(f"races/{race_id}/rematch/").json()
    assert (rematch["status"], [player["name"] for player in rematch["players"]]) == ("waiting", ["Host"])
    page.go_back()
    page.get_by_role("link", name="Go to the latest race").click()
    press(page, "Join race")
    expect(page.locator("#runners li")).to_have_count(2)
