"""The one owner of a game in play. Scenes ask it to act, and only read its run."""

from datetime import date
from math import inf
from typing import Protocol

from ..engine.position import Move
from ..engine.puzzle import Puzzle
from ..engine.recursion import Solution
from ..engine.run import Run
from ..engine.solver import Solver
from .game import Game
from .profile import Profile
from .results import Records

# The solver can make twenty moves a second, and can make them again if some are lost.
_SOLVER_SAVE_SECONDS = 1.0
_LONG_SLIDE = 1000  # moves


class Clock(Protocol):
    """The time of the present frame, and the date."""

    @property
    def now(self) -> float: ...

    @property
    def today(self) -> date: ...


class ActiveGame:
    """Makes a game's moves, counts its help, restarts it, saves it and enters its result."""

    def __init__(self, game: Game, profile: Profile, solver: Solver, clock: Clock) -> None:
        self.solver = solver
        self.hint: Move | None = None  # It is on show, and is not counted again.
        self.records: Records | None = None  # They are known once the game is finished.
        self._game = game
        self._profile = profile
        self._clock = clock
        self._save_at = inf

    @property
    def run(self) -> Run:
        return self._game.run

    @property
    def puzzle(self) -> Puzzle:
        return self._game.puzzle

    @property
    def previous(self) -> Run | None:
        """The run that a restart replaced, while Undo can bring it back."""
        return self._game.previous

    @property
    def panel(self) -> str | None:
        """The open tab of the solution panel."""
        return self._game.panel

    @property
    def finished(self) -> bool:
        """Once it is, only a restart changes the game."""
        return self.records is not None

    @property
    def seconds(self) -> float:
        return self.run.clock.read(self._clock.now)

    def resume(self) -> None:
        """The board can be seen, so the clock runs."""
        self.hint = None
        self.solver.prepare()
        self._count_panel()
        self.run.resume(self._clock.now)

    def pause(self) -> None:
        """The board is out of sight, and there may be no later chance to save."""
        self.run.clock.stop(self._clock.now)
        self._save()
        if self.run.solved:
            self.finish()

    def update(self) -> None:
        """Call it before a frame is shown. It saves once for all the moves of that frame."""
        if self._clock.now >= self._save_at:
            self._save()

    def play(self, move: Move) -> None:
        if self.finished:
            return
        self.run.play(move, self._clock.now)
        self._position_changed()

    def undo(self) -> Move | None:
        """The move that was taken back, if there was one."""
        if not self.run.moves or self.finished:
            return None
        move = self.run.undo()
        self._position_changed()
        return move

    def redo(self) -> Move | None:
        """The move that was made again, if there was one."""
        if not self.run.can_redo:
            return None
        move = self.run.redo(self._clock.now)
        self._position_changed()
        return move

    def restart(self) -> None:
        self._game.restart(self.puzzle, self._clock.now)
        self.records = None
        self.resume()

    def take_back_restart(self) -> None:
        self._game.take_back_restart()
        self.resume()
        self._position_changed()

    def take_hint(self) -> Move | None:
        """The next move of a shortest way; None while the solver is still searching."""
        if self.hint is None and (move := self.solver.next_move(self.run.position)):
            self.hint = move
            self.run.count_hint()
            self._save_within(0)
        return self.hint

    def take_step(self) -> Move | None:
        """Have the solver make one move; None while it is still searching."""
        if move := self.solver.next_move(self.run.position):
            self.run.play(move, self._clock.now, by_solver=True)
            self._position_changed()
        return move

    def follow_solution(self, way: Solution, first: int, place: int, *, sliding: bool) -> None:
        """Go to a place in a solution, which begins after the run's `first` moves.

        Someone who slides to the end may only be looking, so a slide does not finish the game.
        """
        if self.finished:
            return
        self.hint = None
        run = self.run
        now = self._clock.now
        made = run.moves - first
        if place < made:
            run.rewind(first + place, now)
        for move in way.moves_between(made, place):
            if sliding and run.moves + 1 == first + way.length:
                # A solved run cannot be stored, so the position before the end stands in for it.
                run.count_help()
                self._save()
            run.play(move, now, by_solver=True)
        # A long slide is saved at once, so that the player meets one slow frame and not two.
        self._save_within(0 if place - made > _LONG_SLIDE else _SOLVER_SAVE_SECONDS)
        if run.solved and not sliding:
            self.finish()

    def show_panel(self, tab: str | None) -> None:
        """Open a tab of the solution panel, or with None close it."""
        self._game.panel = tab
        self._count_panel()

    def finish(self) -> None:
        """Enter the result of the solved run, once."""
        if not self.finished:
            self.records = self._profile.finish(self.run, self._clock.today)

    def _position_changed(self) -> None:
        self.hint = None
        self._save_within(0)
        self._count_panel()
        if self.run.solved:
            self.finish()

    def _count_panel(self) -> None:
        """The solution in view is help for a run that has begun, even one behind a restart."""
        run = self.previous or self.run
        if self.panel and run.begun and not run.assisted:
            run.count_help()
            # A fresh run with no help is not stored, so the replaced one is stored in its place.
            self._save(self._game if self.run.assisted else Game(run))

    def _save_within(self, seconds: float) -> None:
        self._save_at = min(self._save_at, self._clock.now + seconds)

    def _save(self, game: Game | None = None) -> None:
        self._save_at = inf
        self._profile.saved_games.save(game or self._game, self._clock.now)
