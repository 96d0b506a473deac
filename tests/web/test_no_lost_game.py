"""A careless player in Chromium: reloads, closed tabs, Back, two tabs and other keyboards."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.browser import COMPUTER

pytestmark = pytest.mark.slow

SAVE = "game-3-classic-AAA-C.json"
THINKING = 2500  # milliseconds


def test_the_clock_keeps_its_time_across_a_reload_and_a_closed_tab(visit):
    phone = visit().open("?disks=3")
    phone.tap("peg.A", "peg.C")
    assert phone.stored(SAVE)["run"]["milliseconds"] < THINKING
    phone.page.wait_for_timeout(THINKING)
    phone.page.reload()
    at_reload = phone.stored(SAVE)["run"]["milliseconds"]  # Python has not started yet.
    assert at_reload >= THINKING

    began = time.monotonic()
    phone.started().sees("play.moves", "1")
    phone.page.wait_for_timeout(THINKING)
    phone.page.close()
    phone.new_tab()
    phone.page.goto(phone.url)
    at_closing = phone.stored(SAVE)["run"]["milliseconds"]
    assert THINKING <= at_closing - at_reload <= (time.monotonic() - began) * 1000

    phone.started().tap("menu.continue")
    phone.page.keyboard.type("abcbacbabcac")
    phone.sees("win.summary", "7 moves")
    assert phone.stored("results.json")["results"][0]["milliseconds"] >= at_closing


def test_back_goes_one_screen_back_and_a_reload_keeps_the_screen(visit):
    computer = visit(COMPUTER).open("?disks=3&numbers=1.")
    page = computer.page
    expect(page).to_have_title("Tower of Hanoi")
    page.keyboard.type("ab")
    computer.click("play.menu", "pause.options")
    computer.reload().sees("options.title")
    for below in ("pause.options", "play.moves"):
        page.go_back()
        computer.sees(below)
    computer.sees("play.moves", "1")

    computer.click("play.solve", "help.accept", "solve.pause")
    computer.node("solve.slider").focus()
    page.keyboard.press("End")
    computer.sees("solve.take-over", "Finish")
    page.go_back()
    computer.sees("play.moves")
    assert computer.stored(SAVE)["run"]["assisted"]

    page.keyboard.type("n")
    computer.sees("win.summary")
    summary = computer.node("win.summary").text_content()
    computer.click("win.chart")
    page.go_back()
    computer.sees("win.summary", summary)
    computer.reload().sees("win.summary", summary)
    page.go_back()
    computer.sees("menu.play")
    expect(page).to_have_url(f"{computer.url}?numbers=1")

    computer.click("menu.more", "variant.editor")
    page.keyboard.type("ab")
    page.wait_for_url(lambda url: "start=B" in url)
    pegs = computer.node("peg.B").text_content()
    page.set_viewport_size({"width": 700, "height": 1100})
    computer.frames(10)
    expect(page).to_have_title("Tower of Hanoi")
    computer.reload().sees("editor.play")
    computer.sees("peg.B", pegs)

    computer.click("editor.back", "variant.back", "menu.lessons", "menu.explore", "explore.watch")
    page.wait_for_function("/-at[5-9]/.test(history.state.link)")
    assert "-at" not in page.url
    computer.reload().click("watch.pause")
    assert int(computer.node("watch.slider").get_attribute("aria-valuenow")) >= 5


def test_a_tab_left_in_the_menu_takes_up_what_another_has_played(visit):
    computer = visit(COMPUTER).open("?disks=3")
    computer.page.keyboard.type("ac")
    computer.click("play.menu", "pause.menu")
    first = computer.page
    computer.new_tab()
    computer.open().click("menu.continue")
    computer.page.keyboard.type("abcbac")
    computer.sees("play.moves", "4")
    computer.page = first
    first.bring_to_front()
    computer.click("menu.continue")
    computer.sees("play.moves", "4")
    first.go_back()
    computer.sees("menu.play")
    assert computer.stored(SAVE)["run"]["moves"] == 4


def test_other_layouts_a_held_key_a_right_click_and_the_order_of_tab(visit):
    computer = visit(COMPUTER).open("?disks=3")
    page = computer.page

    def key(text, code, kinds=("keyDown", "keyUp")):
        for kind in kinds:
            computer.cdp.send("Input.dispatchKeyEvent", {"type": kind, "key": text, "code": code})

    for text, code in (("ф", "KeyA"), ("с", "KeyC"), ("&", "Digit1"), ("é", "Digit2")):
        key(text, code)
    page.keyboard.type("cb")
    computer.sees("play.moves", "3")
    key("г", "KeyU")
    computer.sees("play.moves", "2")
    key("г", "KeyU", ["keyDown"])
    computer.sees("play.moves", "0")
    key("г", "KeyU", ["keyUp"])

    computer.click("peg.A")
    computer.sees("play.status", "Drop disk 1")
    page.mouse.click(**computer.centre("peg.C"), button="right")
    computer.sees("play.status", "Disk 1 is back on A")

    computer.click("play.menu", "pause.options")
    speeds = page.get_by_role("radiogroup", name="Solving speed")
    expect(speeds.get_by_role("radio")).to_have_count(4)
    expect(speeds.locator("[tabindex='0']")).to_have_count(1)
    computer.click("options.back", "pause.menu")
    page.locator("#nodes [tabindex='0']").last.focus()
    for each in ("Tab", "Enter"):
        page.keyboard.press(each)
    computer.frames(10)
    expect(computer.node("menu.play")).to_be_attached()
