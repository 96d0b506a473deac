"""Turns what visitors do into the day's totals."""

from collections.abc import Callable
from datetime import date
from weakref import WeakSet

from ..engine.run import Run
from .totals import Totals


class VisitCounter:
    """Counts each visit, each run that a visitor begins, and each that they solve themselves."""

    def __init__(self, totals: Totals, today: Callable[[], date]) -> None:
        self._totals = totals
        self._today = today
        self.forget_visitor()

    def forget_visitor(self) -> None:
        self.has_played = False
        self.record: Run | None = None  # A record is the visitor's last best run of the day.
        self._counted: WeakSet[Run] = WeakSet()

    def count_visit(self) -> None:
        self._totals.visit(self._today())

    def count_run(self, run: Run) -> None:
        """Call this in every frame, and counts a run once, at its first move."""
        if run.begun and run not in self._counted:
            self._counted.add(run)
            self.has_played = True
            self._totals.begun(self._today(), run.puzzle.disks)

    def count_win(self, run: Run, seconds: float) -> None:
        self.count_run(run)
        if not run.used_solver:
            ranked = run.why_unranked() is None
            if self._totals.solved(self._today(), run.puzzle.disks, seconds, ranked):
                self.record = run
