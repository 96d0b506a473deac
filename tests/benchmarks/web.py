"""The web build as a 390×844 phone in Chromium, beside a bare pygbag app."""

import math
import shutil
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import mean, median

from game.journey.chapters import CHAPTERS
from tests.benchmarks.table import Row, at_most
from tests.web.browser import Host, Visitor, build, chromium
from tools.web.site import pack

STARTS = 3
BARE_APP = """# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio
import pygame

async def main():
    pygame.display.init()
    screen = pygame.display.set_mode((780, 1688))
    picture = screen.copy()
    picture.fill("teal")
    while True:
        pygame.event.get()
        screen.blit(picture, (0, 0))
        pygame.display.flip()
        await asyncio.sleep(0)

asyncio.run(main())
"""
BARE_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>config = {
  cdn: "{{cookiecutter.cdn}}", ume_block: 0, can_close: 1, user_canvas_managed: 1
}</script>
<canvas id="canvas"
  style="position: fixed; inset: 0; width: 100%; height: 100%; touch-action: none"></canvas>
<canvas id="canvas3d" hidden></canvas><div id="transfer" hidden></div>
<script type="module" src="{{cookiecutter.cdn}}pythons.js" data-python="python3.12" data-os="gui">#
import asyncio, platform, zipfile
from pathlib import Path
async def custom_site():
    async with platform.fopen("bare.apk", "rb") as archive:
        zipfile.ZipFile(archive).extractall("/data/data/bare")
    platform.run_main(PyConfig, loaderhome=Path("/data/data/bare/assets"), loadermain=None)
    await shell.source(Path("/data/data/bare/assets/main.py"))
asyncio.run(custom_site())
</script>
"""
# Times every animation frame from outside, and notes whether it flipped.
PROBE = """(() => {
  window.log = [];
  let flipped = false;
  const put = CanvasRenderingContext2D.prototype.putImageData, request = requestAnimationFrame;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    put.apply(this, values);
    flipped = true;
    window.firstFlip ??= performance.now();
  };
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    flipped = false;
    window.sweep?.();
    callback(now);
    log.push([start, performance.now() - start, flipped]);
  });
})()"""


def marked(site):
    """Make the site note the moment of our first import."""
    path = next(site.glob("hanoi-*.zip"))
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    mark = b"import platform\nplatform.window.performance.mark('import')\nfrom game"
    files["assets/main.py"] = files["assets/main.py"].replace(b"from game", mark)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return site


def bare_site(folder, icon):
    (folder / "bare").mkdir()
    (folder / "bare" / "main.py").write_text(BARE_APP)
    return pack(folder / "bare", BARE_PAGE, shutil.copy(icon, folder))


def start(browser, host, link=""):
    visitor = Visitor(browser, host.url, service_workers="block")
    visitor.page.add_init_script(PROBE)
    visitor.page.goto(host.url + link)
    visitor.page.wait_for_function("window.firstFlip", timeout=90_000, polling=200)
    return visitor


def start_time(browser, host, expression):
    times = []
    for _ in range(STARTS):
        visitor = start(browser, host)
        times.append(visitor.page.evaluate(expression) / 1000)
        visitor.context.close()
    return median(times)


def logged(visitor, action):
    visitor.page.evaluate("log = []")
    action()
    return visitor.page.evaluate("log")


def drag_frames(visitor, slowdown, seconds=5):
    """A finger sweeps over all three pegs, moving once in every frame."""
    visitor.cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    visitor.touch("Start", {"x": 70, "y": 500})
    visitor.page.evaluate("""() => { window.sweep = () => {
        const turn = performance.now() / 400;
        const at = { clientX: 195 - 130 * Math.cos(turn), clientY: 420 + 60 * Math.sin(turn * 2) };
        const who = { pointerId: finger, pointerType: "touch" };
        canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, ...who }));
    }; }""")
    time.sleep(2)
    frames = logged(visitor, lambda: time.sleep(seconds))
    visitor.page.evaluate("sweep = null")
    visitor.touch("Cancel")
    visitor.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return [frame for frame in frames if frame[2]]


def dragging(visitor):
    """The mean frame in milliseconds, and the frames a second with the CPU slowed."""
    visitor.page.evaluate("window.finger = 0")
    visitor.page.evaluate("() => { canvas.setPointerCapture = (id) => { finger = id; }; }")
    normal, slowed = drag_frames(visitor, 1), drag_frames(visitor, 4)
    rate = (len(slowed) - 1) / (slowed[-1][0] - slowed[0][0]) * 1000
    return mean(frame[1] for frame in normal), rate


def worst_frame(what, frames):
    worst = max(frame[1] for frame in frames)
    return Row(what, f"{worst:.0f} ms", "", "", "≤ 50 ms", worst <= 50)


def journey(browser, ours, bare):
    """Every level is opened from its card in one visit, which includes the first of all."""
    visitor = start(browser, ours, "?screen=journey-chapter1").started()
    opening, hinting, drawing = [], [], []

    def press(node_id, then):
        def action():
            visitor.tap(node_id)
            visitor.sees(*then)
            visitor.frames(6)

        return logged(visitor, action)

    for chapter in CHAPTERS:
        for number in chapter.level_numbers:
            opening += press(f"journey.level.{number}", ["play.moves"])
            if number == 1:
                visitor.tap("play.hint")
            hinting += press("help.accept" if number == 1 else "play.hint", ["play.helped"])
            visitor.page.keyboard.press("Escape")
            visitor.sees("journey.play")
        if chapter.has_fresh_puzzles:
            drawing += press("journey.another", ["play.moves"])
            visitor.page.keyboard.press("Escape")
            visitor.sees("journey.play")
        visitor.page.keyboard.press("PageDown")
        time.sleep(1)
    visitor.context.close()
    yield worst_frame("The worst frame on opening any level", opening)
    yield worst_frame("The worst frame of any level's first hint", hinting)
    yield worst_frame("The worst frame of Another like these", drawing)

    visitor = start(browser, bare)
    bare_frame = dragging(visitor)[0]
    visitor.context.close()
    visitor = start(browser, ours, "?level=63").started()
    yield at_most("A whole frame while dragging in a level", dragging(visitor)[0], bare_frame, 1.25)
    time.sleep(1)
    flips = sum(frame[2] for frame in logged(visitor, lambda: time.sleep(5)))
    yield Row("At rest in a level", f"{flips} flips", "", "", "none", flips == 0)
    visitor.context.close()


def measure(browser, ours, bare):
    visitor = start(browser, bare)
    bare_frame, bare_rate = dragging(visitor)
    visitor.context.close()
    visitor = start(browser, ours, "?disks=10").started()
    frame, rate = dragging(visitor)
    yield at_most("A whole frame while dragging", frame, bare_frame, 1.25)
    yield Row(
        "Dragging with the CPU slowed 4 ×",
        f"{rate:.0f} frames/s",
        f"{bare_rate:.0f} frames/s",
        f"{rate / bare_rate:.2f} ×",
        "≥ 0.8 ×",
        rate >= 0.8 * bare_rate,
    )

    visitor.tap("peg.A", "peg.B")
    time.sleep(1)
    rest = logged(visitor, lambda: time.sleep(5))
    flips, ticks = sum(frame[2] for frame in rest), math.ceil((rest[-1][0] - rest[0][0]) / 1000)
    yield Row(
        "At rest, clock running",
        f"{flips} flips",
        f"{ticks} ticks",
        "",
        "a flip a tick",
        flips <= ticks,
    )

    # The menu's preview changes first. Choosing a random start then begins the search.
    visitor.tap("play.menu", "pause.menu", *["menu.larger"] * 6, "menu.more", "menu.pegs.4")

    def search():
        visitor.tap("menu.start.random", "variant.done")
        visitor.sees("menu.minimum", "at best")

    what = "The worst frame while the table for 4 pegs × 10 disks is built"
    yield worst_frame(what, logged(visitor, search))
    visitor.context.close()
    yield from journey(browser, ours, bare)

    import_time = start_time(
        browser, ours, "firstFlip - performance.getEntriesByName('import')[0].startTime"
    )
    whole = start_time(browser, bare, "firstFlip")
    yield at_most("From our first import to the first frame", import_time, whole, 0.2, "s")


def rows():
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        site = marked(build(Path(temporary)))
        bare = bare_site(Path(temporary), site / "icon-192.png")
        yield from measure(browser, Host(site), Host(bare))
