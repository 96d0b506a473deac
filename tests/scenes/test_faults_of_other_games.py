"""Each test is a fault that players have reported in some other Tower of Hanoi."""

import pygame
import pytest

from tests.driver import Driver

COMMANDS = ["u", "y", "h", "n", "shift+r", "shift+s", "escape", "m", "f11", "?", "tab", "enter"]


def test_an_unfinished_game_survives_a_kill_after_any_move():
    game = Driver("disks=3")
    for number, move in enumerate(["AC", "AB", "CB", "AC", "BA", "BC"]):
        game.moves(move, seconds=1.5)
        back = game.reopened()
        back.tap("menu.continue")
        assert (back.position, back.run.history) == (game.position, game.run.history)
        assert back.run.clock.read(back.host.time) == pytest.approx(1.5 * number, abs=0.01)


def test_no_cut_edited_or_foreign_save_crashes_or_loads_an_impossible_position():
    game = Driver("disks=3")
    game.moves("AC AB")
    text = game.storage.texts[name := "game-3-classic-AAA-C.json"]
    cut = [text[:length] for length in range(0, len(text), 17)]
    for damaged in [*cut, text.replace("AB", "AC"), text.replace("AB", "AE"), "[1]", "PK\x03"]:
        game.storage.texts = {name: damaged}
        back = game.reopened(size=(320, 568))
        assert not back.has("menu.continue")
        assert "set aside" in back.text("notice")
        assert list(back.storage.texts.values()) == [damaged]


@pytest.mark.parametrize("state", ["lifted", "dragged", "flying"])
@pytest.mark.parametrize("command", [*COMMANDS, "resize"])
def test_a_command_with_a_disk_in_the_air_leaves_exactly_n_disks(state, command):
    game = Driver("disks=3")
    game.moves("AC AB")
    game.press("u")
    game.down("peg.A")
    if state == "dragged":
        game.slide("peg.B")
    elif state == "flying":
        game.down("peg.B", finger=1)
    game.frame(0.05)
    game.resize(400, 700) if command == "resize" else game.press(command)
    game.up((200, 300))
    game.open("disks=3")
    game.settle()
    poses = game.board.motion.poses
    assert [(pose.peg, pose.resting) for pose in poses] == [(p, True) for p in game.run.position]
    assert len(set(poses)) == 3


@pytest.mark.parametrize("ratio", [1, 1.5, 3])
@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1000, 700)], ids=str)
def test_after_a_resize_what_is_drawn_is_what_is_touched(size, ratio):
    game = Driver("pegs=5&start=EDCBA&numbers=0")
    game.resize(*size, ratio)
    for peg, disk in enumerate([5, 4, 3, 2, 1]):
        pose, shape = game.board.motion.poses[disk - 1], game.board.geometry
        edge = pose.x + shape.disk_width(disk) * 0.4, pose.y - shape.thickness / 2
        assert max(game.surface.get_at(game.pixel(edge))[:3]) > 110
        game.mouse(pygame.MOUSEBUTTONDOWN, edge)
        game.mouse(pygame.MOUSEBUTTONUP, edge)
        game.frame()
        assert game.board.lifted == peg
        game.press("escape")
        game.settle()


@pytest.mark.parametrize("frames", range(0, 16, 3))
def test_solve_still_works_after_a_restart_at_any_frame(frames):
    game = Driver("disks=3&speed=very-fast")
    game.tap("play.solve")
    game.wait(frames / 60)
    game.tap("solve.take-over", "play.restart", "play.hint", "play.step", "play.undo", "play.redo")
    assert game.position == "CAA"
    game.tap("play.solve")
    game.wait(1, step=0.1)
    assert game.text("win.moves") == "Moves: 7"


@pytest.mark.parametrize(
    "slip",
    [
        ["play.restart"],
        ["play.restart"] * 2,
        ["play.menu", "pause.menu", "menu.play", "unfinished.restart"],
    ],
)
def test_a_slipped_finger_can_be_taken_back(slip):
    game = Driver("disks=4")
    game.moves("AB AC", seconds=7.1)
    game.tap(*slip)
    assert (game.position, game.text("play.time")) == ("AAAA", "Time: 0:00")
    assert game.reopened("disks=4").position == "BCAA"
    game.tap("play.undo")
    assert (game.position, game.text("play.time")) == ("BCAA", "Time: 0:07")
    assert (game.run.undone, game.run.assisted) == (0, False)


def test_a_disk_put_back_is_no_move_and_starts_no_clock():
    game = Driver("disks=3")
    game.tap("peg.A", "peg.A")
    game.press("a", "escape")
    game.down("peg.A")
    game.slide("peg.B")
    game.frame(0.5)
    game.up("peg.A")
    game.frame(5)
    assert (game.text("play.moves"), game.text("play.time")) == ("Moves: 0", "Time: 0:00")
    assert game.board.lifted is None


def test_the_clock_keeps_fractions_in_fast_play():
    game = Driver("disks=6")
    game.win(seconds=0.1)
    assert (game.text("win.moves"), game.text("win.time")) == ("Moves: 63", "Time: 0:06.2")


@pytest.mark.parametrize("keys", [["a"], ["h"], ["a", "c"]], ids=["lift", "hint", "refusal"])
def test_lift_hint_and_refusal_read_in_greyscale(keys):
    def grey_board():
        game.settle()
        area = game.page.pixels(game.board.geometry.box)
        return pygame.transform.grayscale(game.surface.subsurface(area))

    game = Driver("start=CAA")
    before = grey_board()
    game.press(*keys)
    after = grey_board()
    alike = pygame.mask.from_threshold(before, 0, (80, 80, 80, 255), after).count()
    assert before.width * before.height - alike > 300


def test_mute_works_and_is_remembered():
    game = Driver("disks=3")
    game.moves("AC")
    game.settle()
    assert game.sounds == ["lift", "land-1"]
    game.press("m")
    back = game.reopened("disks=3")
    back.win()
    assert back.sounds == []


def test_a_whole_game_plays_with_no_audio_device():
    pygame.mixer.quit()
    game = Driver("disks=3")
    del game.app.context.sounds.play
    game.win()
    assert game.has("win.summary")


def test_a_finger_and_its_mouse_twins_act_once():
    game = Driver("disks=3")
    game.tap("peg.A")
    game.click("peg.A")  # the twin that Windows does not mark
    assert game.board.lifted == 0


def test_a_resting_palm_gives_its_disk_back_and_blocks_nothing():
    game = Driver("start=BAA")
    game.down("peg.A", finger=7)
    game.slide("peg.B", finger=7)
    game.wait(1.1)
    game.tap("peg.B", "peg.C")
    game.up("peg.B", finger=7)
    assert (game.position, game.run.moves, game.board.lifted) == ("CAA", 1, None)


def test_a_stall_between_two_overlapping_taps_does_not_make_a_palm_of_the_first():
    game = Driver("disks=3")
    game.down("peg.A", finger=1)
    game.frame(3)
    game.down("peg.C", finger=2)
    assert (game.position, game.board.lifted) == ("CAA", None)


def test_ten_contacts_an_unknown_finger_and_a_lone_release_are_harmless():
    game = Driver("disks=3")
    game.up("peg.C", finger=40)
    game.slide("peg.B", finger=41)
    for finger in range(1, 11):
        game.down("peg.A", finger)
    game.wait(1.1)
    game.win()
    assert game.text("win.moves") == "Moves: 7"


def test_fingers_are_scaled_by_the_surface_not_the_desktop():
    game = Driver("start=ABC", size=(400, 600), ratio=2)
    assert pygame.display.get_desktop_sizes()[0] != game.surface.size
    game.post(pygame.FINGERDOWN, touch_id=1, finger_id=1, x=0.5, y=0.5)
    game.frame()
    assert game.board.lifted == 1
