"""The owner of a game, with no window. A second `Profile` shows what a kill would leave."""

import pytest

from game.engine.errors import IllegalMove
from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.engine.rules.judge import Rules
from game.engine.solver import solve
from game.play.events import Change
from game.play.game import Game
from game.player.profile import Profile
from game.storage.protocol import MemoryStorage
from tests.player.playing import THREE, mode


class Player:
    def __init__(self, puzzle=THREE):
        self.storage = MemoryStorage()
        self.game = Game(mode(Profile(self.storage), puzzle))
        self.clock = self.game.mode.context
        self.game.resume()

    def play(self, moves):
        made = self.game.run.moves
        for move in solve(self.game.puzzle).moves_between(made, made + moves):
            self.clock.now += 1
            self.game.play(move)

    def stored(self):
        self.game.update()
        return mode(Profile(self.storage), self.game.puzzle).open().run


def test_the_moves_of_one_frame_are_saved_once():
    player, written = Player(), []
    write = player.storage.write
    player.storage.write = lambda name, text: (written.append(name), write(name, text))
    player.play(3)
    assert (player.stored().moves, player.stored().moves) == (3, 3)
    assert written == ["game-3-classic-AAA-C.json", "recent.json"]


def test_an_illegal_move_is_refused_and_nothing_is_stored():
    player = Player()
    with pytest.raises(IllegalMove):
        player.game.play(Move(1, 0, 4))
    assert (player.stored().moves, player.storage.texts) == (0, {})


def test_undo_and_redo_do_nothing_at_the_ends_of_the_history():
    game = Player().game
    assert (game.undo(), game.redo(), game.run.assisted) == (None, None, False)


def test_a_hint_is_counted_once_for_a_position_and_only_when_it_is_given():
    player = Player(Puzzle(Position.parse("ABCDA"), Rules(4), 3))
    game = player.game
    assert (game.take_hint(), game.take_step(), game.run.assisted) == (None, None, False)
    player.clock.tables.finish()
    assert game.take_hint() == game.take_hint() == game.take_step().move
    game.take_hint()
    assert (player.stored().hints, player.stored().moves) == (2, 1)


def test_the_result_is_entered_once():
    player = Player()
    player.play(7)
    player.game.pause()
    player.game.finish()
    assert player.game.mode.records.first
    assert (Profile(player.storage).results.best(THREE).solved, player.stored().moves) == (1, 0)


def test_a_pause_stops_the_clock_and_saves_it():
    player = Player()
    player.play(2)
    player.clock.now += 5
    player.game.pause()
    player.clock.now += 100
    assert player.game.seconds == player.stored().clock.read(0) == 6


def test_reading_the_replaced_run_changes_nothing():
    player = Player()
    player.play(2)
    player.game.restart()
    assert player.game.previous is player.game.previous
    assert player.game.undo().change is Change.BROUGHT_BACK
    assert (player.game.run.moves, player.game.previous) == (2, None)


def test_a_finished_game_changes_only_by_a_restart_and_can_then_be_won_again():
    player = Player()
    player.play(7)
    player.game.play(Move(1, 2, 0))
    assert (player.game.undo(), player.game.run.solved, player.stored().moves) == (None, True, 0)
    player.game.restart()
    player.play(7)
    assert Profile(player.storage).results.best(THREE).solved == 2
