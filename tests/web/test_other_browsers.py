"""Firefox and WebKit, through Selenium."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.needs import missing, program
from tests.web.sites import Host
from tests.xvfb import until, virtual_screen

pytestmark = pytest.mark.slow

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}  # Selenium then fetches nothing.
# Only what changes is copied to the canvas, and that must leave the same picture as copying it all.
IS_AS_IF_REDRAWN = """const [done] = arguments;
setTimeout(() => {
  const before = canvas.toDataURL();
  canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
  canvas.dispatchEvent(new Event("contextrestored"));
  setTimeout(() => done(canvas.toDataURL() === before), 500);
}, 2000);"""
NODE = "const node = document.querySelector(`[data-id='${arguments[0]}']`);"


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    found = Path(program("firefox-esr", "firefox", package="firefox-esr")).resolve()
    options.binary_location = str(found)
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver", package="geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver", package="webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options.binary_location = str(found or missing("WebKit's MiniBrowser is not installed"))
    options.add_argument("--automation")
    with virtual_screen() as environment:
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


class Player:
    def __init__(self, driver):
        self.driver = driver

    def sees(self, node_id, text=""):
        script = NODE + "return node && (node.ariaLabel || node.textContent || ' ')"

        def shows():
            said = self.driver.execute_script(script, node_id)
            return said and text in said

        until(shows, seconds=120)

    def settle(self, node_id):
        self.sees(node_id)
        time.sleep(0.6)  # A press just after a change of screen is taken for a double tap.

    def moves(self, moves, side=""):
        self.settle(f"{side}peg.A")
        for source, target in moves.split():
            self.drag(f"{side}peg.{source}", f"{side}peg.{target}")

    def drag(self, *node_ids):
        """By coordinates, since the elements let the pointer through. One node is a click."""
        script = NODE + "const b = node.getBoundingClientRect();"
        script += "return [b.x + b.width / 2, b.y + b.height / 2].map(Math.round)"
        first, *rest = (self.driver.execute_script(script, each) for each in node_ids)
        actions = ActionBuilder(self.driver, duration=40)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_across_a_reload_a_race_the_exhibit_and_a_level_offline(site, start):
    host = Host(site)
    with start() as driver:
        player = Player(driver)
        driver.set_window_size(1100, 780)
        driver.get(f"{host.url}?disks=2&lang=en")
        player.settle("peg.A")
        player.drag("peg.A", "peg.B")
        player.sees("play.moves", "1")
        until(lambda: driver.execute_script("return document.documentElement.dataset.offline"))
        driver.refresh()
        player.sees("play.moves", "1")
        assert driver.execute_script("return Module.noInitialRun"), "the snapshot was not used"
        player.drag("peg.A", "peg.C")
        player.sees("play.moves", "2")
        webdriver.ActionChains(driver).send_keys("23").perform()
        player.sees("win.summary", "3 moves")

        def copied():
            time.sleep(0.8)  # The first click may only end the celebration.
            if driver.execute_script(NODE + "return node", "notice"):
                player.drag("notice")
                return False
            player.drag("win.copy")
            time.sleep(0.8)
            assert not driver.execute_script("return document.getElementById('copy').open")
            return "Copied" in driver.execute_script(
                NODE + "return node?.textContent ?? ''", "notice"
            )

        until(copied)

        driver.get(f"{host.url}?race=1&disks=2&lang=en")
        player.settle("race.start")
        player.drag("race.start")
        player.sees("race.time")
        player.moves("AB AC BC", "race.2.")
        player.sees("race.result", "wins")

        driver.get(f"{host.url}?kiosk=1&lang=en")
        player.settle("kiosk.start")
        player.drag("kiosk.start")
        player.moves("AC AB CB AC BA BC AC")
        player.sees("win.summary", "7 moves")

        host.stop()
        driver.get(f"{host.url}?level=12&lang=en")
        player.moves("AC BC BA")
        assert driver.execute_async_script(IS_AS_IF_REDRAWN)
        player.moves("CA CB")
        player.sees("win.disks", "1 of 64")
