from itertools import combinations, pairwise

import pygame
import pytest

from game.ui.box import Box
from game.ui.theme import DARK, contrast
from game.views.geometry import Geometry
from game.views.sprites import DISK_COLOURS, number_ink
from tests.driver import Driver


@pytest.mark.parametrize("frames_a_move", [1, 3, 7, 40])
def test_no_disk_passes_through_a_peg_or_a_disk(frames_a_move):
    game = Driver("disks=4", size=(390, 844))
    shape = game.board.geometry
    for _ in range(14):
        game.press("n")
        for _ in range(frames_a_move):
            game.frame(0.006)
            poses = list(enumerate(game.board.motion.poses, 1))
            for disk, pose in poses:
                for peg in range(3):
                    off_centre = abs(pose.x - shape.peg_x(peg))
                    assert pose.y < shape.tip or not 0.01 < off_centre < shape.disk_width(disk) / 2
            for (disk, pose), (other, place) in combinations(poses, 2):
                beside = (
                    abs(pose.x - place.x) > (shape.disk_width(disk) + shape.disk_width(other)) / 2
                )
                assert beside or abs(pose.y - place.y) > shape.thickness - 0.01


def test_a_move_is_made_at_once_and_lands_in_a_fifth_of_a_second():
    game = Driver("disks=3")
    game.moves("AC")
    game.wait(0.18)
    assert (game.position, game.board.motion.moving) == ("CAA", True)
    game.wait(0.03)
    assert not game.board.motion.moving


def test_reduced_motion_has_no_flight_no_shake_and_no_confetti():
    game = Driver("disks=2")
    game.host.prefers_reduced_motion = True
    for keys in ("a", "b", "a", "b"):
        game.press(keys)
        assert not game.board.motion.moving
    game.win()
    assert not game.frame(0.02)


def test_a_dragged_disk_follows_in_the_same_frame_above_the_finger():
    game = Driver("disks=3")
    game.down("peg.A")
    game.slide((412, 300))
    pose = game.board.motion.poses[0]
    assert pose.x == pytest.approx(412)
    assert 250 < pose.y < 290


def test_a_peg_shows_that_it_would_refuse_before_the_drop():
    def refusal_pixels():
        return pygame.mask.from_threshold(game.surface, DARK.refusal, (2, 2, 2, 255)).count()

    game = Driver("start=BAA")
    game.down("peg.A")
    game.slide("peg.C")
    assert refusal_pixels() == 0
    game.slide("peg.B")
    assert refusal_pixels() > 300


@pytest.mark.parametrize(("pegs", "disks"), [(3, 10), (4, 10), (5, 8)])
def test_neighbouring_disks_differ_visibly_on_the_smallest_phone(pegs, disks):
    shape = Geometry.fit(Box(10, 0, 300, 320), pegs, disks)
    widths = [shape.disk_width(disk) for disk in range(1, disks + 1)]
    assert min(wider - narrower for narrower, wider in pairwise(widths)) > 4.5


def test_text_and_disk_numbers_have_enough_contrast():
    for ink in (DARK.text, DARK.quiet, DARK.accent, DARK.progress, DARK.refusal):
        assert min(contrast(ink, ground) for ground in (DARK.room, DARK.panel)) >= 4.5
    assert min(contrast(DARK.on_accent, DARK.accent), contrast(DARK.text, DARK.chosen)) >= 4.5
    assert min(contrast(colour, number_ink(colour)) for colour in DISK_COLOURS) >= 3
