"""A short monkey in Chromium. It sees only what the page shows and stores."""

import re
from random import Random

import pytest

from game.player.profile import Profile
from game.storage.protocol import MemoryStorage
from tests.driver import games_in

pytestmark = pytest.mark.slow

KEYS = [*"abcabc123huyn?", "Enter", "Tab", "ArrowRight", "ArrowLeft", "Shift+R", "Escape"]
NODES = """() => Object.fromEntries([...document.querySelectorAll("[data-id]")].map(
    (node) => [node.dataset.id, node.textContent || node.getAttribute("aria-label") || ""]))"""
SAVES = """() => Object.fromEntries(Object.entries(localStorage).map(
    ([key, text]) => [key.replace("tower-of-hanoi/", ""), text]))"""


def touch_about(phone, random):
    size = phone.page.viewport_size

    def finger(number):
        x, y = random.uniform(1, size["width"] - 1), random.uniform(1, size["height"] - 1)
        return {"id": number, "x": x, "y": y}

    fingers = range(random.choice((1, 1, 1, 2, 5)))
    phone.touch("Start", *map(finger, fingers))
    for _ in range(random.choice((0, 0, 3))):
        phone.touch("Move", *map(finger, fingers))
    phone.touch(random.choice(("End", "End", "End", "Cancel")))


def check_play(phone):
    """The moves on the counter, or 0 if no game is showing."""
    nodes, saves = phone.page.evaluate(f"[({NODES})(), ({SAVES})()]")
    if "play.moves" not in nodes:
        return 0
    pegs = [text for name, text in nodes.items() if name.startswith("peg.")]
    stacks = [[int(disk) for disk in re.findall(r"\d+", text)] for text in pegs]
    disks = sorted(disk for stack in stacks for disk in stack)
    assert disks == list(range(1, int(re.search(r"disks=(\d+)", phone.page.url)[1]) + 1))
    assert all(stack == sorted(stack) for stack in stacks)

    storage = MemoryStorage()
    storage.texts = saves
    profile, moves = Profile(storage), int(re.search(r"\d+", nodes["play.moves"])[0])
    assert profile.store.notices == []
    if moves and len(disks) not in map(len, stacks):  # a won game is no longer kept
        run = games_in(profile)[0].run
        assert run.moves == moves
        assert [run.position.stack(peg)[::-1] for peg in range(len(stacks))] == stacks
    return moves


def test_touches_keys_and_rotations_leave_a_legal_game_and_a_way_to_the_menu(visit):
    phone, random, counted = visit(device_scale_factor=1), Random(1), set()
    for _ in range(2):
        phone.open("?disks=4")
        if not counted:
            phone.tap("play.hint", "help.accept")
        for _ in range(3):  # so that there is a history to spoil
            phone.page.keyboard.press("n")
            phone.frames()
            counted.add(check_play(phone))
        for _ in range(25):
            roll, size = random.random(), phone.page.viewport_size
            if roll < 0.5:
                touch_about(phone, random)
            elif roll < 0.97:
                for key in random.choices(KEYS, k=3):
                    phone.page.keyboard.press(key)
            else:
                phone.page.set_viewport_size({"width": size["height"], "height": size["width"]})
            phone.frames()
            counted.add(check_play(phone))
        for _ in range(8):
            phone.page.keyboard.press("Escape")
            phone.frames()
        phone.sees("menu.play")
    assert len(counted) > 2
