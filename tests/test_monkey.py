import pytest

from game.engine.position import Position
from game.views.motion import Pose
from tests.driver import Driver
from tests.invariants import Invariants
from tests.monkey import Monkey


def test_a_short_run_finds_no_fault():
    assert Monkey(seed=2).play(6000).walks > 30


@pytest.mark.slow
def test_a_longer_run_meets_every_scene():
    monkey = Monkey(seed=1).play(12_000)
    # Any change to a screen changes its path, so it may need a little longer.
    while monkey.missed and monkey.sent < 200_000:
        monkey.play(monkey.sent + 6000)
    assert monkey.missed == set()
    assert monkey.walks > 100


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game.board.motion.poses.pop(),
        lambda game: game.board.motion.poses.reverse(),
        lambda game: game.board.motion.poses.__setitem__(0, Pose(0, 0, None)),
        lambda game: setattr(game.run, "moves", 1),
        lambda game: setattr(game.run, "hints", 1),
        lambda game: setattr(game.run, "position", Position.parse("BBA")),
        lambda game: game.run.history.reverse(),
        lambda game: game.app.stack.pop(0),
    ],
    ids=["lost", "upturned", "adrift", "moves", "hints", "position", "history", "home"],
)
def test_the_checks_notice_a_spoilt_game(spoil):
    game = Driver("disks=3")
    invariants = Invariants(game.app)
    game.moves("AC AB")
    game.settle()
    invariants.after_frame()
    spoil(game)
    with pytest.raises(AssertionError):
        invariants.after_frame()
