"""The browser's entry."""

import gc
from collections.abc import Generator
from random import Random
from types import coroutine
from typing import TYPE_CHECKING, Any

from ..host.bridge import Bridge, PageStorage

if TYPE_CHECKING:
    from ..app import App
    from ..host.browser import BrowserHost


@coroutine
def _next_frame() -> Generator[None, None, None]:
    """`asyncio.sleep(0)` only yields once, and our runtime is smaller without asyncio."""
    yield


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
    while not host.install_languages():
        await _next_frame()
    if hello["kiosk"] is None:
        app = App(host, PageStorage(bridge), Random())
        app.context.set_for_visit(fullscreen=False)  # A page cannot begin in full screen.
        app.open_address(hello["link"])
    else:
        app = _exhibit(host, PageStorage(bridge, "kiosk/"), hello)
    mirror = Mirror(bridge, app)
    app.frame([])
    bridge.ask("started")
    while True:
        mirror.update()
        await _next_frame()
        app.frame(host.events())


def _exhibit(host: "BrowserHost", storage: PageStorage, hello: dict[str, Any]) -> "App":
    import pygame

    from ..app.exhibit import Exhibit
    from ..kiosk.settings import from_tablet
    from ..resources import asset

    given = from_tablet(hello["kiosk"])
    settings = given.starting_in(hello["language"])
    logo = pygame.image.load(asset(settings.logo)) if settings.logo else None
    exhibit = Exhibit(host, storage, Random(), settings, print, logo)
    if settings != given:  # The link named the language, and must do so after a reload too.
        exhibit.address += f"&lang={hello['language']}"
    if "totals=1" in hello["link"].lstrip("?").split("&"):
        exhibit.show_totals()
    return exhibit
