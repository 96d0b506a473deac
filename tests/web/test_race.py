from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from game.engine.position import peg_name
from game.engine.puzzle import Puzzle
from game.engine.solver import solve

pytestmark = pytest.mark.slow


def drag_steps(phone, side):
    pegs = [phone.centre(f"race.{side}.peg.{peg_name(peg)}") | {"id": side} for peg in range(3)]
    for move in solve(Puzzle.tower(4)):
        yield from (
            ("Start", pegs[move.source]),
            ("Move", pegs[move.target]),
            ("End", pegs[move.target]),
        )


def test_two_fingers_drag_at_once_at_ten_moves_a_second_and_a_reload_keeps_the_result(visit):
    phone = visit().open("?race=1&disks=4")
    phone.tap("race.start")
    expect(phone.node("race.time")).to_be_attached()
    # Jade is a step behind, so each finger lands and lifts while the other is dragging.
    turns = zip_longest(drag_steps(phone, 1), [None, *drag_steps(phone, 2)])
    touches = [
        ("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
        for steps in turns
        for kind, point in filter(None, steps)
    ]
    phone.send_without_waiting(touches, 0.1 / 6)
    for _ in range(2):
        phone.sees("race.result", "Gold wins!")
        for side in (1, 2):
            phone.sees(f"race.{side}.moves", "15")
            phone.sees(f"race.{side}.time", "0:0")
        phone.page.wait_for_timeout(400)
        phone.reload()
    assert "-at" not in phone.page.url


def test_the_browsers_back_and_forward_keep_the_round(visit):
    phone = visit().open("?race=1&disks=4")
    phone.tap("race.start")
    expect(phone.node("race.time")).to_be_attached()
    phone.tap("race.1.peg.A", "race.1.peg.B")
    phone.sees("race.1.board.status", "Disk 1 moved from A to B")
    for step, node in ((-1, "race.start"), (-1, "menu.play"), (2, "race.1.moves")):
        phone.page.wait_for_timeout(600)
        phone.page.evaluate(f"history.go({step})")
        expect(phone.node(node)).to_be_attached()
    phone.sees("race.1.moves", "1")
