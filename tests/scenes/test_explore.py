import subprocess
import sys
from datetime import UTC, datetime

import pytest

from game.engine.position import Move
from game.engine.puzzle import Puzzle
from game.scenes.base.destinations import ToReplay
from game.text.dates import duration
from game.text.language import Translator
from tests.driver import Driver


def explore(place):
    game = Driver()
    game.tap("menu.lessons", "menu.explore", f"explore.{place}")
    return game


def enter(game, button, number):
    game.tap(button, *(f"keypad.{digit}" for digit in str(number)), "keypad.ok")


def test_any_move_of_64_disks_can_be_jumped_to_and_no_save_is_touched():
    game = explore("watch")
    enter(game, "watch.disks", 64)
    enter(game, "watch.jump", 2**63)
    assert game.position == "B" * 63 + "C"
    assert game.text("watch.status").endswith("disk 64, A → C")
    assert game.storage.texts == {}


def test_the_delay_is_in_milliseconds_whatever_the_frame_rate():
    game = explore("watch")
    enter(game, "watch.disks", 12)
    enter(game, "watch.delay", 2)
    before = game.played_back
    game.wait(1, step=0.1)
    assert game.played_back - before == pytest.approx(500, abs=1)


def test_the_keypad_takes_keys_and_refuses_a_number_out_of_range():
    game = explore("watch")
    game.tap("watch.disks")
    game.press("6", "5", "enter")
    assert not game.node("keypad.ok").enabled
    game.press("backspace", "1", "enter")
    assert game.text("watch.disks") == "61 disks"


def test_the_legend_has_made_one_move_a_second_since_1883():
    game = explore("legend")
    game.wait(5, step=1)
    seconds = (game.host.date_and_time() - datetime(1883, 1, 1, tzinfo=UTC)).total_seconds()
    assert game.played_back == pytest.approx(seconds, abs=1.1)
    assert game.text("watch.left").startswith("Time left: 584,542,045,946 years")


def test_the_slow_preset_shows_the_recursion():
    assert explore("recursion").text("panel.call.1") == "hanoi(3, A, C, B), running"


def test_the_numbers_and_a_program_that_hanoi_check_accepts():
    game = explore("numbers")
    assert game.text("numbers.facts") == (
        "Moves, 2ⁿ − 1: 255\nAt one a second: 4 min 15 s\nPositions, 3ⁿ: 6561"
    )
    game.tap("numbers.next")
    assert game.text("numbers.row.3") == "Disk: 3, Moves: 32"
    game.tap("numbers.next")
    assert game.text("numbers.row.12") == "Move: 12, In binary: 1100, Disk: 3"
    game.tap("numbers.next", "numbers.next", "numbers.copy")
    moves = subprocess.check_output([sys.executable, "-c", game.host.copied[0]])
    command = [sys.executable, "-m", "game", "check", "-", "--format", "json"]
    assert b'"optimal"' in subprocess.check_output(command, input=moves)


def test_a_known_result_stands_beside_ours_and_can_be_played():
    game = explore("known")
    assert game.text("known.dudeney-10.published") == "Published: 49"
    assert game.text("known.dudeney-10.computed") == "Computed: 49"
    game.tap("known.dudeney-10.play")
    assert game.run.puzzle == Puzzle.tower(10, pegs=4)


def test_a_replay_stops_at_its_last_move_and_then_says_why():
    game = Driver()
    game.go(
        ToReplay(Puzzle.tower(3), [Move(1, 0, 2), Move(2, 0, 1)], None, "Line 3 is illegal.", None)
    )
    game.frame()
    assert game.text("replay.ending") == ""
    game.wait(2, step=0.1)
    assert (game.position, game.text("replay.ending")) == ("CBA", "Line 3 is illegal.")


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(0, "0 s"), (1023, "17 min 3 s"), (86_400 + 59, "1 dzień"), (2**30, "34 lata 9 dni")],
)
def test_durations(seconds, words):
    assert duration(Translator("pl"), seconds).replace("\u00a0", " ") == words
