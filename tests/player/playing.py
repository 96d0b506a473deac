from game.engine.puzzle import Puzzle
from game.engine.run import Run
from game.engine.solver import solve

THREE = Puzzle.tower(3)


def play(profile, puzzle=THREE, moves=2):
    """Go on along the solution, a move a second, saving after each."""
    game = profile.saved_games.resume(puzzle)
    made = game.run.moves
    for second, move in enumerate(solve(puzzle).moves_between(made, made + moves), made):
        game.run.play(move, second)
        profile.saved_games.save(game, second)
    return game


def solved(puzzle=THREE, pace=1.0):
    run = Run(puzzle)
    for number, move in enumerate(solve(puzzle)):
        run.play(move, number * pace)
    return run
