from dataclasses import replace

import pytest

from game.engine.pace import Metronome
from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.engine.rules.classic import EmptyPeg, LargerOnSmaller
from game.engine.rules.judge import Rules
from game.engine.rules.roads import NamedRoads, NoRoad
from game.engine.run import Run
from game.engine.solver import solve
from game.text import phrases
from game.text.language import Translator


def why_unranked(run):
    text = phrases.why_unranked(Translator("en"), run)
    return None if run.is_ranked else text.removeprefix("Not ranked: ").removesuffix(".")


def after(moves, puzzle=None, **how):
    run = Run(puzzle or Puzzle.tower(3))
    for second, move in enumerate(solve(run.puzzle).moves_between(0, moves)):
        run.play(move, 100 + second, **how)
    return run


def test_a_refusal_carries_its_reason():
    position = Position.parse("BAA")
    assert Rules().judge(position, 2, 0) == EmptyPeg(2)
    assert Rules().judge(position, 0, 1) == LargerOnSmaller(2, 1)
    assert Rules(3, NamedRoads.CYCLIC).judge(position, 1, 0) == NoRoad(1, 0, NamedRoads.CYCLIC)
    assert Rules(3, NamedRoads.ADJACENT).judge(position, 0, 2) == NoRoad(0, 2, NamedRoads.ADJACENT)


def test_an_illegal_move_changes_nothing():
    run = after(0)
    with pytest.raises(ValueError, match="not a legal move"):
        run.play(Move(2, 0, 1), 5)
    assert (run.moves, run.begun, run.clock.read(50)) == (0, False, 0)


def test_undo_and_redo_move_the_count_but_help_only_rises():
    run = after(3)
    run.undo()
    run.undo()
    assert (run.moves, run.undone, str(run.position)) == (1, 2, "CAA")
    run.redo(110)
    assert (run.moves, run.undone, run.can_redo) == (2, 2, True)
    run.play(Move(1, 2, 0), 111)
    assert (run.moves, run.can_redo, why_unranked(run)) == (3, False, "a move was undone")


def test_stepping_back_in_a_solution_is_help_but_no_undo():
    run = after(4, by_solver=True)
    run.rewind(0, 105)
    assert (run.position, run.undone, run.can_redo) == (run.puzzle.start, 0, False)
    assert why_unranked(run) == "played with help"


def test_the_clock_runs_from_the_first_move_to_the_last_and_keeps_fractions():
    run = Run(Puzzle.tower(6))
    run.resume(0)
    for number, move in enumerate(solve(run.puzzle)):
        run.play(move, 50 + number / 10)
    run.resume(80)
    assert (run.moves, run.history[-1].milliseconds) == (63, 6200)
    assert run.clock.read(999) == pytest.approx(6.2)


def test_the_clock_rests_out_of_sight():
    run = after(1)
    run.clock.stop(102)
    run.resume(500)
    assert run.clock.read(503) == 5


def test_which_runs_are_ranked():
    tower, hinted = Puzzle.tower(3), after(1)
    hinted.count_help(1)
    assert why_unranked(after(7)) is None
    assert why_unranked(hinted) == "a hint was used"
    assert why_unranked(after(7, by_solver=True)) == "the solver made moves"
    assert why_unranked(after(1, Puzzle.tower(1))) == "records begin at two disks"
    assert why_unranked(after(7, replace(tower, shuffled=True))) == "the start was random"
    on_b = replace(tower, start=Position.tower(3, 1))
    assert why_unranked(after(7, on_b)) == "it did not start from a tower on A"


@pytest.mark.parametrize("frames", [7, 60, 144])
def test_the_pace_does_not_depend_on_the_frame_rate(frames):
    metronome = Metronome()
    metronome.start(0)
    assert sum(metronome.beats(n / frames, 0.045) for n in range(frames + 1)) == 22


def finished(run):
    for move in solve(replace(run.puzzle, start=run.position)):
        run.play(move, 200)
    return run


def test_an_undo_costs_the_record_and_no_star():
    run = after(2)
    run.undo()
    assert (finished(run).moves, run.assisted, run.stars(7)) == (7, False, 3)
    assert why_unranked(run) == "a move was undone"


def test_one_move_over_the_minimum_costs_the_third_star():
    run = after(0)
    run.play(Move(1, 0, 1), 0)
    assert (finished(run).moves, run.stars(7), after(7).stars(7)) == (8, 2, 3)


def test_a_branch_keeps_the_counts_of_help():
    run = after(4)
    run.count_help(1)
    run.count_help(1)
    run.undo()
    branch = run.branch(2)
    assert (branch.moves, branch.can_redo, branch.hints, branch.undone) == (2, False, 2, 1)
