"""A puzzle in play: its run, and the run that a restart replaced."""

from ..engine.puzzle import Puzzle
from ..engine.run import Run


class Game:
    def __init__(self, run: Run, previous: Run | None = None) -> None:
        self.run = run
        self.panel: str | None = None  # the open tab of the solution panel
        self._previous = previous

    @property
    def puzzle(self) -> Puzzle:
        return self.run.puzzle

    @property
    def previous(self) -> Run | None:
        """What Undo brings back, until the fresh run's first move."""
        if self.run.begun:
            self._previous = None
        return self._previous

    def restart(self, puzzle: Puzzle, now: float) -> None:
        self.run.clock.stop(now)
        # A second restart in a row must not push out the run that is worth having back.
        if self.run.begun:
            self._previous = None if self.run.solved else self.run
        elif self._previous:
            self._pass_help_to(self._previous)
        day, self.run = self.run.day, Run(puzzle)
        self.run.day = day

    def take_back_restart(self) -> None:
        if previous := self.previous:
            self._pass_help_to(previous)
            self.run, self._previous = previous, None

    def _pass_help_to(self, previous: Run) -> None:
        """Help seen since the restart is help for the same puzzle."""
        previous.hints += self.run.hints
        previous.assisted |= self.run.assisted
