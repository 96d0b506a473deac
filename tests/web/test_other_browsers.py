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
def test_a_game_survives_a_reload_and_its_result_is_copied(site, start):
    host = Host(site)
    with start() as driver:
        player = Player(driver)
        driver.set_window_size(1100, 780)
        driver.get(f"{host.url}?disks=2&lang=en")
        player.sees("peg.A")
        player.drag("peg.A", "peg.B")
        player.sees("play.moves", "1")
        driver.refresh()
        player.sees("play.moves", "1")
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
    host.stop()
