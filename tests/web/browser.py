"""Chromium, and a visitor who touches the built site."""

import asyncio
import json
import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import CDPSession as AsyncSession
from playwright.sync_api import expect, sync_playwright

from tests.needs import program

CDN = "https://pygame-web.github.io/cdn/"
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
    "locale": "en-GB",
}
COMPUTER = {"viewport": {"width": 1100, "height": 700}, "locale": "en-GB"}
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
expect.set_options(timeout=20_000)


def launch_settings():
    path = program("chromium", "chromium-browser", "google-chrome", package="chromium")
    return {"executable_path": path, "args": FLAGS}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_settings())
        yield browser
        browser.close()


class Visitor:
    def __init__(self, browser, url, device=PHONE, **settings):
        self.url = url
        self.problems, self.requests = [], []
        self.blocked = lambda address: False
        self.may_use_hosted = False
        self.context = browser.new_context(**device | settings)
        self.context.route("**/*", self._answer)
        self.new_tab()

    def new_tab(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._hear)
        page.on("dialog", lambda dialog: (self.problems.append(dialog.message), dialog.dismiss()))
        self.cdp = self.context.new_cdp_session(page)

    def _hear(self, message):
        # The hosted interpreter always misses BrowserFS, which it can do without.
        if message.type == "error" and "BrowserFS not found" not in message.text:
            self.problems.append(message.text)

    def _answer(self, route):
        address, runtime = route.request.url, os.environ.get("HANOI_WEB_RUNTIME")
        self.requests.append(address)
        if self.blocked(address):
            return route.abort()
        if urlsplit(address).hostname in ("127.0.0.1", "localhost"):
            return route.continue_()
        if not (self.may_use_hosted and address.startswith(CDN)):
            self.problems.append(f"asked for {address}")
            return route.abort()
        if not runtime:
            return route.continue_()
        file = Path(runtime, urlsplit(address).path.removeprefix("/cdn/").lstrip("/"))
        headers = {"Access-Control-Allow-Origin": "*"}
        if not file.is_file():
            return route.fulfill(status=404, headers=headers)
        return route.fulfill(path=file, headers=headers, content_type=TYPES.get(file.suffix))

    def open(self, link=""):
        self.page.goto(self.url + link)
        return self.started()

    def started(self):
        self.page.wait_for_selector("[data-id]", timeout=90_000)
        return self

    def kept(self):
        """Wait until the site can start with no network."""
        self.page.locator("html[data-offline=ready]").wait_for(state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def node(self, node_id):
        return self.page.locator(f'[data-id="{node_id}"]')

    def sees(self, node_id, text=""):
        expect(self.node(node_id)).to_contain_text(text)

    def centre(self, node_id):
        box = self.node(node_id).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *points):
        self.cdp.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(points)}
        )

    def tap(self, *node_ids):
        for node_id in node_ids:
            self.touch("Start", self.centre(node_id))
            self.touch("End")
            self.frames()
            if not node_id.startswith("peg."):
                self.page.wait_for_timeout(380)  # or the next might be taken for a double tap

    def click(self, *node_ids):
        """As a screen reader does."""
        for node_id in node_ids:
            self.node(node_id).dispatch_event("click")
            self.frames()

    def drag(self, source, target, end="End"):
        start, stop = self.centre(source), self.centre(target)
        self.touch("Start", start)
        for step in (0.3, 0.7, 1):
            self.touch("Move", {k: start[k] + (stop[k] - start[k]) * step for k in "xy"})
        self.touch(end)
        self.frames()

    def send_without_waiting(self, commands, seconds_apart):
        """Playwright's own calls wait for the page, which would slow the player down with it."""
        session = AsyncSession(self.cdp._impl_obj)

        async def send_all():
            sent = []
            for method, parameters in commands:
                sent.append(asyncio.ensure_future(session.send(method, parameters)))
                await asyncio.sleep(seconds_apart)
            await asyncio.gather(*sent)

        self.cdp._sync(send_all())

    def frames(self, count=3):
        """So many, and then as many more as a new screen needs."""
        script = """async (n) => {
          const busy = () => document.querySelector("[aria-busy]");
          while (n-- > 0 || busy()) await new Promise(requestAnimationFrame);
        }"""
        self.page.evaluate(script, count)

    def stored(self, name):
        return json.loads(self.page.evaluate(f"localStorage['tower-of-hanoi/{name}']"))
