"""Shortest ways for one puzzle, from every position."""

from collections.abc import Iterable
from functools import cached_property

from .position import Move, Position
from .puzzle import Puzzle
from .recursion import Solution, Transfer, first_move, gather
from .rules import legal_moves
from .search import Tables


class Solver:
    """On four and five pegs an answer may be None: pending, until `tables` has done its work."""

    def __init__(self, puzzle: Puzzle, tables: Tables) -> None:
        self.puzzle = puzzle
        self._tables = tables
        self._solution: Solution | None = None

    @property
    def solution(self) -> Solution | None:
        """The list that is printed for the puzzle."""
        if self._solution is None:
            self._solution = self._frame_stewart or self.way_from(self.puzzle.start)
        return self._solution

    @property
    def minimum(self) -> int | None:
        solution = self.solution
        return solution.length if solution else None

    @property
    def busy(self) -> bool:
        return self._tables.busy

    def place_in(self, solution: Solution, position: Position) -> int | None:
        """After how many of its moves a shortest solution reaches the position, if it does."""
        places: Iterable[int] = range(solution.length + 1)  # few, and they need no table
        if self.puzzle.pegs == 3:
            place = solution.length - (self.distance(position) or 0)
            places = [place] if place >= 0 else []
        return next((n for n in places if solution.position_after(n) == position), None)

    def prepare(self) -> None:
        """Ask for the table early, so that the first hint need not wait for it."""
        if self.puzzle.pegs > 3:
            self._tables.get(self.puzzle.pegs, self.puzzle.disks)

    def distance(self, position: Position) -> int | None:
        puzzle = self.puzzle
        if puzzle.pegs == 3:
            return sum(step.length for step in gather(position, puzzle.goal, puzzle.rules))
        table = self._tables.get(puzzle.pegs, puzzle.disks)
        return table.distance(position, puzzle.goal) if table else None

    def next_move(self, position: Position) -> Move | None:
        """The first move of a shortest way; None when solved, too."""
        puzzle = self.puzzle
        if puzzle.pegs == 3:
            return first_move(position, puzzle.goal, puzzle.rules)
        # Of several equally short ways, keep to the one that the player can read.
        if listed := self._listed_moves.get(position):
            return listed
        if puzzle.is_solved(position) or not (distance := self.distance(position)):
            return None
        moves = legal_moves(position, puzzle.rules, puzzle.pegs)
        return next(move for move in moves if self.distance(position.after(move)) == distance - 1)

    def way_from(self, start: Position) -> Solution | None:
        puzzle = self.puzzle
        if puzzle.pegs == 3:
            return Solution(start, gather(start, puzzle.goal, puzzle.rules))
        moves, position = [], start
        while move := self.next_move(position):
            moves.append(move)
            position = position.after(move)
        return Solution(start, moves) if puzzle.is_solved(position) else None

    @cached_property
    def _frame_stewart(self) -> Solution | None:
        """A tower as one call. On three pegs that is the textbook recursion."""
        puzzle, start = self.puzzle, self.puzzle.start
        if not start.is_tower or puzzle.is_solved(start):
            return None
        spares = tuple(peg for peg in range(puzzle.pegs) if peg not in (start[0], puzzle.goal))
        call = Transfer(puzzle.disks, start[0], puzzle.goal, spares, puzzle.rules)
        return Solution(start, [call])

    @cached_property
    def _listed_moves(self) -> dict[Position, Move]:
        listed, position = {}, self.puzzle.start
        for move in self._frame_stewart or ():
            listed[position] = move
            position = position.after(move)
        return listed


def solve(puzzle: Puzzle) -> Solution:
    """The puzzle's list, for callers that can wait for a table."""
    tables = Tables()
    solver = Solver(puzzle, tables)
    while (solution := solver.solution) is None:
        tables.finish()
    return solution
