from datetime import date
from types import SimpleNamespace

from game.engine.puzzle import Puzzle
from game.engine.run import Run
from game.engine.search import Tables
from game.engine.solver import solve
from game.play.free import FreeMode
from game.player.saved_game import SavedGame

THREE = Puzzle.tower(3)


def mode(profile, puzzle=THREE):
    clock = {"now": 0.0, "today": date(2026, 12, 21)}
    return FreeMode(SimpleNamespace(profile=profile, tables=Tables(), **clock), puzzle)


def finish(profile, game):
    """Returns the records that the solved game has set."""
    (playing := mode(profile, game.puzzle)).finish(game)
    return playing.records


def play(profile, puzzle=THREE, moves=2):
    """Go on along the solution, a move a second, saving after each."""
    game = mode(profile, puzzle).open()
    made = game.run.moves
    for second, move in enumerate(solve(puzzle).moves_between(made, made + moves), made):
        game.run.play(move, second)
        profile.saved_games.save(game, second)
    return game


def solved(puzzle=THREE, pace=1.0):
    run = Run(puzzle)
    for number, move in enumerate(solve(puzzle)):
        run.play(move, number * pace)
    return SavedGame(run)
