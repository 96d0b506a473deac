import pytest

from game.engine.solver import solve
from tests.driver import Driver


@pytest.mark.parametrize(
    ("speed", "moves"), [("slow", 2), ("normal", 4), ("fast", 11), ("very-fast", 41)]
)
@pytest.mark.parametrize("frame", [1 / 60, 0.31])
def test_the_pace_does_not_depend_on_the_frame_rate(speed, moves, frame):
    game = Driver(f"disks=7&speed={speed}")
    game.tap("play.solve")
    game.wait(1.86, step=frame)
    assert game.run.moves == moves


@pytest.mark.parametrize("link", ["disks=4", "disks=6&pegs=4", "disks=6&pegs=5&goal=B"])
def test_it_continues_the_printed_list(link):
    game = Driver(f"{link}&speed=very-fast")
    run = game.run
    game.press("n", "n", "shift+s")
    game.wait(2, step=0.1)
    assert [played.move for played in run.history] == list(solve(run.puzzle))
    assert game.text("win.record") == "Not ranked: the solver made moves."


def test_it_solves_from_wherever_the_player_stands():
    game = Driver("disks=3&speed=very-fast")
    game.moves("AB AC")
    game.tap("play.solve")
    game.wait(1.5, step=0.1)
    assert game.text("win.summary").endswith("9 moves. It can be done in 7.")


def test_stepping_back_is_no_undo_and_spares_the_players_own_moves():
    game = Driver("disks=3")
    game.moves("AC")
    game.tap("play.solve", "solve.step", "solve.step")
    assert game.text("solve.status") == "Move 3 of 7: disk 1, C → B"
    game.tap(*["solve.step-back"] * 3, "solve.take-over")
    assert (game.position, game.run.undone, game.run.assisted) == ("CAA", 0, True)


def test_the_slider_goes_to_the_end_and_back():
    game = Driver("disks=4")
    game.tap("play.solve", "solve.slider")
    assert (game.run.moves, game.position) == (8, "BBBC")
    game.press("end")
    game.settle()
    assert (game.position, game.text("solve.take-over")) == ("CCCC", "Finish")
    game.press("home", "right")
    assert game.position == "BAAA"
    game.press("end")
    game.tap("solve.take-over")
    game.settle()
    assert game.text("win.title") == "Solved for you"


def test_pause_holds_and_the_game_is_saved_a_few_times_a_second():
    game = Driver("disks=7&speed=very-fast")
    game.tap("play.solve")
    game.wait(1.5)
    game.tap("solve.pause")
    made = game.run.moves
    assert made - 10 <= game.reopened("disks=7").run.moves <= made
    game.wait(1.5)
    assert game.run.moves == game.reopened("disks=7").run.moves == made


def test_a_slide_to_the_end_is_saved_but_for_its_last_move():
    game = Driver("disks=3")
    game.moves("AC")
    game.tap("play.solve", "solve.pause")
    game.focus_on("solve.slider")
    game.press("end")
    run = game.reopened("disks=3").run
    assert (run.moves, run.assisted) == (6, True)
