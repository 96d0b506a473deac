"""The state of a game. While it is played, only its owner in `play/` changes it."""

from ..engine.puzzle import Puzzle
from ..engine.run import Run


class SavedGame:
    """A run, with the run that a restart replaced."""

    def __init__(self, run: Run, previous: Run | None = None) -> None:
        self.run = run
        self.panel: str | None = None  # This tab of the solution panel is open.
        self._previous = previous

    @property
    def puzzle(self) -> Puzzle:
        return self.run.puzzle

    @property
    def previous(self) -> Run | None:
        """What Undo brings back, until the fresh run's first move."""
        return None if self.run.begun else self._previous

    @property
    def replaced(self) -> Run | None:
        """The run that the last restart replaced, even once Undo cannot bring it back."""
        return self._previous

    @property
    def run_to_continue(self) -> Run:
        """A fresh run after a restart is not worth continuing, but the one behind it is."""
        return self.previous or self.run

    @property
    def has_moves(self) -> bool:
        return bool(self.run_to_continue.history)

    def restart(self, puzzle: Puzzle, now: float) -> None:
        old = self.run
        old.clock.stop(now)
        # A second restart in a row must not push out the run that is worth having back.
        if old.begun:
            self._previous = None if old.solved else old
        elif self._previous:
            self._previous.add_help_of(old)
        self.run = Run(puzzle)
        self.run.take_day_of(old)

    def take_back_restart(self) -> None:
        if previous := self.previous:
            previous.add_help_of(self.run)  # Help since the restart was for the same puzzle.
            self.run = previous
            self._previous = None
