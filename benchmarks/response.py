"""How soon free play paints its answer to a finger, a mouse and a key, with Chromium's CPU slowed."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from tests.browser import table_driver
from tests.browser.free_play import WINNING_LINE, WON, expect_moves, link, open_game
from tests.support import chromium
from tests.support.server import Server

SLOWDOWN = 4
# Five inputs a second: the last card is still gliding when the next input comes.
PRESS_SECONDS = 0.05
PAUSE_SECONDS = 0.15
DRAG_STEPS = 6

RECORDER = """
window.inputs = [];
let start;
addEventListener("pointerdown", ({ x, y }) => (start = [x, y]), true);
addEventListener("pointerup", ({ x, y }) => inputs.push({ start, end: [x, y] }), true);
addEventListener("keydown", ({ key }) => inputs.push({ key }), true);
"""
# A message posted from an animation frame is handled once that frame has been painted.
PROBE = """
window.delays = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => delays.push(performance.now() - data);
const time = ({ timeStamp }) => requestAnimationFrame(() => port2.postMessage(timeStamp));
for (const type of ["pointerup", "keydown"]) addEventListener(type, time, true);
"""
BARE_PAGE = """data:text/html,<meta name="viewport" content="width=device-width">
<html style="touch-action: none; height: 100%"><p>0</p><script>
onpointerup = onkeydown = () => void document.querySelector("p").textContent++</script>"""

Input = dict[str, Any]


@dataclass(frozen=True)
class Way:
    name: str
    device: str
    driver: str


WAYS = [
    Way("finger taps", "phone", "tap"),
    Way("finger drags", "phone", "touch"),
    Way("mouse clicks", "desktop", "tap"),
    Way("keys", "desktop", "keyboard"),
]


@contextmanager
def visitor(browser: Browser, server: Server, way: Way, script: str) -> Iterator[Page]:
    with browser.new_context(base_url=server.url, **chromium.DEVICES[way.device]) as context:
        page = context.new_page()
        page.add_init_script(script)
        yield page


def open_deal(page: Page, way: Way) -> None:
    table_driver.change_settings(page, tapSelects=way.driver == "tap")
    open_game(page, link(WON["code"]))
    page.evaluate("navigator.serviceWorker.ready")
    table_driver.settle(page)


def rehearse(page: Page, way: Way) -> list[Input]:
    """The inputs that win the game. Finding them runs script in the page, which a timed game must not."""
    open_deal(page, way)
    table_driver.play(page, WINNING_LINE, by=way.driver)
    return page.evaluate("inputs")


def touch(devtools: CDPSession, start: list[float], end: list[float]) -> None:
    def send(kind: str, *shares: float) -> None:
        points = [
            {"x": start[0] + (end[0] - start[0]) * share, "y": start[1] + (end[1] - start[1]) * share}
            for share in shares
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", 0)
    if start != end:
        for step in range(1, DRAG_STEPS + 1):
            send("touchMove", step / DRAG_STEPS)
    time.sleep(PRESS_SECONDS)
    send("touchEnd")


def perform(page: Page, way: Way, inputs: list[Input]) -> list[float]:
    """Milliseconds from each input to its frame."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for each in inputs:
        time.sleep(PAUSE_SECONDS)
        if "key" in each:
            page.keyboard.press(each["key"], delay=PRESS_SECONDS * 1000)
        elif way.device == "phone":
            touch(devtools, each["start"], each["end"])
        else:
            page.mouse.click(*each["end"], delay=PRESS_SECONDS * 1000)
    page.wait_for_function("(count) => delays.length === count", arg=len(inputs))
    return page.evaluate("delays")


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium.launch() as browser,
    ):
        print(f"Input to paint over a whole game, CPU slowed {SLOWDOWN} times:")
        for way in WAYS:
            with visitor(browser, server, way, RECORDER) as page:
                inputs = rehearse(page, way)
            with visitor(browser, server, way, PROBE) as page:
                page.goto(BARE_PAGE)
                bare = perform(page, way, inputs)
            with visitor(browser, server, way, PROBE) as page:
                open_deal(page, way)
                table = perform(page, way, inputs)
                expect_moves(page, WON["moves"])
            print(
                f"  {len(inputs)} {way.name}, {way.device}: median {statistics.median(table):.0f} ms, "
                f"p95 {p95(table):.0f} ms, {p95(table) / p95(bare):.1f} times a page of one number "
                f"({statistics.median(bare):.0f} and {p95(bare):.0f} ms)"
            )


if __name__ == "__main__":
    main()
