"""How long a phone waits for the game, beside the last release in the same run."""

import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks.table import Row, at_most, faster
from tests.web.browser import PHONE, launch_settings
from tests.web.sites import Host, build, build_release

ROUNDS = 3
LINE = {"bits": 20e6, "delay": 0.08}
MOST_BYTES = 7_000_000
# The nodes come with the first picture, and the frame after that takes touches.
PROBE = """window.ready = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-id]")) return;
  observer.disconnect();
  requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { childList: true, subtree: true }))"""
# Each visit has its link, and how many times faster it is to be.
VISITS = {
    "The first visit": ("", 2.5),
    "A return": ("", 4),
    "A return by a link to a level": ("?level=41", 4),
    "A return offline": ("", 4),
}
NEW_RELEASE = "The first visit after a new release"


class Visit(NamedTuple):
    seconds: float
    sent: list
    megabytes: float


def peak_memory(profile):
    """The most that any page's process of this browser has had resident, in megabytes."""
    peaks = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = (process / "cmdline").read_text()
            if "--type=renderer" in command and str(profile) in command:
                peaks.append(int(re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]))
    return max(peaks) / 1000


def visit(playwright, profile, host, link, slowdown):
    """Each is in a browser that has just been started, so nothing is left in its memory."""
    context = playwright.chromium.launch_persistent_context(profile, **launch_settings(), **PHONE)
    page = context.pages[0]
    page.add_init_script(PROBE)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    time.sleep(1)
    host.sent.clear()
    page.goto(host.url + link, wait_until="commit")
    seconds = page.evaluate("ready") / 1000
    page.locator("html[data-offline]").wait_for(state="attached", timeout=120_000)
    time.sleep(1)
    made = Visit(seconds, list(host.sent), peak_memory(profile))
    context.close()
    return made


def one_phone(playwright, sites, slowdown):
    """The visits of one new phone, for which the second site takes the first one's place."""
    with tempfile.TemporaryDirectory() as temporary:
        served, profile = Path(temporary, "web"), Path(temporary, "profile")
        # Files that are new are not kept in the browser's own cache, which would hide a release.
        host = Host(shutil.copytree(sites[0], served, copy_function=shutil.copyfile), **LINE)
        visits = {}
        for what, (link, _) in VISITS.items():
            host.is_down = what.endswith("offline")
            visits[what] = visit(playwright, profile, host, link, slowdown)
        host.is_down = False
        shutil.rmtree(served)
        shutil.copytree(sites[1], served, copy_function=shutil.copyfile)
        visits[NEW_RELEASE] = visit(playwright, profile, host, "", slowdown)
        assert any("/hanoi-" in path for path, _ in visits[NEW_RELEASE].sent), "it did not come"
        host.stop()
    return visits


def measure(playwright, ours, released, slowdown):
    rounds = [
        [one_phone(playwright, sites, slowdown) for sites in (ours, released)]
        for _ in range(ROUNDS)
    ]

    def both(what, figure):
        return [median(figure(phones[side][what]) for phones in rounds) for side in (0, 1)]

    slowed = f", CPU slowed {slowdown} ×" if slowdown > 1 else ""
    for what, (_, factor) in (VISITS | {NEW_RELEASE: ("", 1)}).items():
        yield faster(what + slowed, *both(what, lambda each: each.seconds), factor)
    for what in ("The first visit", "A return"):
        peaks = both(what, lambda each: each.megabytes)
        yield at_most(f"{what}: the page's peak memory{slowed}", *peaks, 1, "MB")
    if slowed:
        return
    sizes = both("The first visit", lambda each: sum(size for _, size in each.sent))
    figures = (f"{size / 1e6:.1f} MB" for size in sizes)
    yield Row("The first visit, over the wire", *figures, "", "≤ 7 MB", sizes[0] <= MOST_BYTES)
    again = both(NEW_RELEASE, lambda each: sum("/runtime-" in path for path, _ in each.sent))
    figures = (f"{count} files" for count in again)
    yield Row("The runtime, fetched again for a new release", *figures, "", "none", not again[0])


def rows():
    stand_in = os.environ.get("HANOI_WEB_RUNTIME")
    their_flags = ["--self-hosted", *(["--runtime", stand_in] if stand_in else [])]
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        # An exhibit's logo is packed with the game, so it makes a release with another archive.
        (folder / "kiosk.toml").write_text('logo = "ours/web/icon-192.png"')
        changed = ["--kiosk-config", folder / "kiosk.toml"]
        ours = [
            build(folder / "ours", "--self-hosted"),
            build(folder / "ours next", "--self-hosted", *changed),
        ]
        released = [
            build_release(folder / "released", *their_flags),
            build_release(folder / "released next", *their_flags, *changed),
        ]
        for slowdown in (1, 4):
            yield from measure(playwright, ours, released, slowdown)
