"""One player's part of a round."""

from typing import NamedTuple

from ..engine.position import Move, Position
from ..engine.position_sets import index_of, position_at
from ..engine.puzzle import Puzzle
from ..engine.search import Tables
from ..engine.solver import Solver


class RacerState(NamedTuple):
    """A racer as numbers."""

    disks: int
    position: int
    moves: int
    tenths: int  # The tenths are the time of the finish, if there was one.


class Racer:
    """A position and a count of moves. A race has no help and no records, so no history."""

    def __init__(self, puzzle: Puzzle, tables: Tables) -> None:
        self.puzzle = puzzle
        self.position = puzzle.start
        self.moves = 0
        self.seconds: float | None = None  # The seconds are the time of the finish.
        self.minimum: int | None = None
        self.nearness = 0.0
        self.is_stuck = False
        self._solver = Solver(puzzle, tables)
        self._measured: Position | None = None
        self.measure()

    @property
    def has_finished(self) -> bool:
        return self.seconds is not None

    @property
    def state(self) -> RacerState:
        index = index_of(self.position, self.puzzle.pegs) if self.moves else 0
        return RacerState(self.puzzle.disks, index, self.moves, round((self.seconds or 0) * 10))

    def restore(self, state: RacerState) -> None:
        puzzle = self.puzzle
        position = position_at(state.position, puzzle.pegs, puzzle.disks)
        if state.moves and not puzzle.rules.flaw(position):
            self.position = position
            self.moves = state.moves
            self.seconds = state.tenths / 10 if puzzle.is_solved(position) else None

    def play(self, move: Move, seconds: float) -> None:
        """Make the move, or raise `IllegalMove` and change nothing."""
        self.puzzle.rules.check(self.position, move)
        self.position = self.position.after(move)
        self.moves += 1
        if self.puzzle.is_solved(self.position):
            self.seconds = seconds
        self.measure()

    def start_again(self) -> None:
        """Starting over is the only way out of a dead end. The moves made still count."""
        self.position = self.puzzle.start
        self.measure()

    def measure(self) -> bool:
        """Bring the figures up to date, if the search has ended. True if they changed."""
        solver = self._solver
        # One table is built at a time, and asking for this one would drop the other racer's.
        if self._measured == self.position or solver.busy:
            return False
        solver.prepare()
        if solver.busy:
            return False
        self._measured = self.position
        self.minimum = solver.minimum
        self.nearness = solver.share_done(self.position)
        self.is_stuck = solver.is_dead_end(self.position)
        return True
