"""How the home page and free play load in Chromium: bytes before it is playable, and layout shift."""

import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from tests.support import chromium
from tests.support.server import Server
from tests.support.sites import Sites

LANGUAGES = ("en", "es", "fr", "de", "pt-BR", "ja")
PROBE = """
window.shift = 0;
new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
}).observe({ type: "layout-shift", buffered: true });
"""


def new_page(browser: Browser, server: Server, device: str, language: str = "en") -> Page:
    page = browser.new_context(base_url=server.url, locale=language, **chromium.DEVICES[device]).new_page()
    page.add_init_script(PROBE)
    return page


def first_visit(page: Page, address: str) -> tuple[Counter[str], int, float]:
    """Bytes by folder, the number of requests, and the layout shift until everything has loaded."""
    session = page.context.new_cdp_session(page)
    requests: dict[str, tuple[str, float]] = {}
    sizes: dict[str, int] = {}
    session.on(
        "Network.requestWillBeSent",
        lambda event: requests.update({event["requestId"]: (event["request"]["url"], event["wallTime"])}),
    )
    session.on(
        "Network.loadingFinished",
        lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
    )
    session.send("Network.enable")
    page.goto(address)
    page.evaluate("navigator.serviceWorker.ready")
    # Start, or the cards, take input before the load event.
    loaded = page.evaluate(
        "(performance.timeOrigin + performance.getEntriesByType('navigation')[0].loadEventStart) / 1000"
    )
    early = {key: url for key, (url, sent) in requests.items() if sent <= loaded}
    by_folder: Counter[str] = Counter()
    for key, url in early.items():
        path = Path(urlsplit(url).path)
        by_folder[path.parent.name if path.suffix else "html"] += sizes[key]
    return by_folder, len(early), page.evaluate("shift")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Sites().prepared(folder) as server,
        chromium.launch() as browser,
    ):
        for address, device in product(("/", "/play/"), chromium.DEVICES):
            page = new_page(browser, server, device)
            by_folder, count, shift = first_visit(page, address)
            page.context.close()
            print(
                f"{address} {device}: {by_folder.total():,} bytes, {count} requests, layout shift {shift:.4f}"
            )
        print("  " + ", ".join(f"{name} {size:,}" for name, size in by_folder.most_common()))
        for language in LANGUAGES:
            page = new_page(browser, server, "phone", language)
            by_folder, _, _ = first_visit(page, "/")
            page.context.close()
            print(f"/ in {language}: {by_folder.total():,} bytes")


if __name__ == "__main__":
    main()
