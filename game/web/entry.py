"""The browser's entry."""

import asyncio
import gc
from random import Random

from ..host.bridge import Bridge, PageStorage


async def main() -> None:
    bridge = Bridge()
    try:
        await _play(bridge)
    finally:  # The loop ends only by a fault, which would otherwise leave a frozen picture.
        bridge.ask("failed")


async def _play(bridge: Bridge) -> None:
    # In here, so that a failing import is reported too.
    from ..app import App
    from ..host.browser import BrowserHost
    from .mirror import Mirror

    # A full collection would walk the whole runtime again and again, for tens of milliseconds.
    gc.freeze()
    hello = bridge.ask("hello")
    host = BrowserHost(bridge, hello)
    if hello["kiosk"] is None:
        app = App(host, PageStorage(bridge), Random())
        app.context.set_for_visit(fullscreen=False)  # A page cannot begin in full screen.
        app.open_address(hello["link"])
    else:
        from ..app.exhibit import Exhibit
        from ..kiosk.settings import from_tablet

        settings = from_tablet(hello["kiosk"])
        app = Exhibit(host, PageStorage(bridge, "kiosk/"), Random(), settings, print)
    mirror = Mirror(bridge, app)
    app.frame([])
    bridge.ask("started")
    while True:
        mirror.update()
        await asyncio.sleep(0)  # This waits for the next animation frame.
        app.frame(host.events())
