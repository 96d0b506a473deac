"""A second `Profile` on the same storage is the game after a kill, or another copy of it."""

import pytest

from game.engine.pace import Speed
from game.engine.position import Move
from game.engine.puzzle import Puzzle
from game.engine.rules.roads import NamedRoads
from game.player.profile import Profile
from game.player.results import Best, Records
from game.storage.protocol import MemoryStorage
from tests.driver import games_in
from tests.player.playing import THREE, finish, mode, play, solved


@pytest.fixture
def storage():
    return MemoryStorage()


def sizes(storage):
    return [game.puzzle.disks for game in games_in(Profile(storage))]


def test_history_redo_clock_and_counters_come_back(storage):
    profile = Profile(storage)
    game = play(profile, moves=4)
    game.run.undo()
    game.run.undo()
    game.run.play(Move(1, 2, 0), 5, by_solver=True)
    game.run.undo()
    game.run.count_help(1)
    profile.saved_games.save(game, 7.25)
    run = mode(Profile(storage), THREE).open().run
    assert (run.history, str(run.position)) == (game.run.history, "CBA")
    assert (run.moves, run.hints, run.undone, run.clock.read(99)) == (2, 1, 3, 7.25)


TWENTY_ONE = [Puzzle.tower(disks, pegs) for pegs in (3, 4, 5) for disks in range(2, 9)]


def test_every_game_is_kept_and_the_one_played_last_in_any_copy_comes_first(storage):
    first, second = Profile(storage), Profile(storage)
    for puzzle in TWENTY_ONE:
        play(first, puzzle, moves=1)
    play(second, TWENTY_ONE[0], moves=1)
    kept = [game.puzzle for game in games_in(Profile(storage))]
    assert kept == [TWENTY_ONE[0], *TWENTY_ONE[:0:-1]]


def test_a_kill_after_a_restart_keeps_the_replaced_run(storage):
    profile = Profile(storage)
    game = play(profile)
    game.restart(THREE, 5)
    profile.saved_games.save(game, 5)
    again = Profile(storage).saved_games.find(THREE)
    assert again.run.moves == 0
    again.take_back_restart()
    assert (again.run.moves, again.run.undone, again.run.clock.read(99)) == (2, 0, 5)


def test_the_first_move_makes_a_restart_final(storage):
    game = play(Profile(storage))
    game.restart(THREE, 5)
    game.run.play(Move(1, 0, 1), 6)
    assert game.previous is None


def test_a_second_restart_keeps_the_old_run_and_washes_out_no_hint(storage):
    game = play(Profile(storage))
    game.restart(THREE, 5)
    game.run.count_help(1)
    game.restart(THREE, 6)
    game.take_back_restart()
    assert (game.run.moves, game.run.hints, game.run.assisted) == (2, 1, True)


def test_a_finished_game_leaves_the_shelf_for_the_results(storage):
    profile = Profile(storage)
    assert finish(profile, play(profile, moves=7)) == Records(first=True)
    assert finish(profile, solved(pace=2)) == Records()
    assert finish(profile, solved(pace=0.5)) == Records(time=True)
    assert sizes(storage) == []
    assert Profile(storage).results.by_tower() == [
        (THREE, Best(3, 7, 3000, tuple(range(0, 3001, 500))))
    ]
    profile.results.clear()
    assert Profile(storage).results.by_tower() == []


def test_an_assisted_run_sets_no_result(storage):
    profile, game = Profile(storage), solved()
    game.run.count_help(1)
    assert (finish(profile, game), profile.results.by_tower()) == (Records(), [])


@pytest.mark.parametrize(("rules", "lines"), [("classic", 1), ("cyclic", 2), ("adjacent", 2)])
def test_goals_that_are_alike_share_a_line(storage, rules, lines):
    profile = Profile(storage)
    for goal in (1, 2):
        finish(profile, solved(Puzzle.tower(2, 3, NamedRoads(rules), goal)))
    assert len(profile.results.by_tower()) == lines


def test_settings_for_a_visit_are_never_saved(storage):
    preferences = Profile(storage).preferences
    preferences.set_for_visit(speed=Speed.FAST)
    preferences.choose(sound=False)
    saved = Profile(storage).preferences.options
    assert (preferences.options.speed, saved.speed, saved.sound) == ("fast", "normal", False)
