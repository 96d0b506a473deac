"""A timed game of any puzzle."""

from ..engine import Run, solve
from ..player import FREE, Records, tower_of
from ..player.last_wins import Win
from ..text import Translator, phrases
from .saved_mode import SavedMode


class FreeMode(SavedMode):
    """A finish earns stars and records."""

    kind = FREE

    def enter_result(self, run: Run) -> None:
        self.records = self._earn(run)
        self.profile.last_wins.enter(Win(run, self.records))

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool]:
        records = self.records
        if not run.is_ranked:
            return phrases.why_unranked(tr, run), False
        if records.first:
            return tr("Your first record for this puzzle!"), True
        if records.moves and records.time:
            return tr("New record: fewest moves and best time!"), True
        if records.moves:
            return tr("New record: fewest moves!"), True
        if records.time:
            return tr("New record: best time!"), True
        if best := self.profile.results.best(run.puzzle):
            moves = phrases.moves(tr, best.fewest_moves)
            time = tr.tenths(best.seconds)
            return tr("Your best: {moves}, {time}", moves=moves, time=time), False
        return "", False

    def _earn(self, run: Run) -> Records:
        records = self.profile.results.record(run)
        if run.puzzle.is_standard and (stars := run.stars(solve(run.puzzle).length)):
            self.profile.stars.add({tower_of(run.puzzle): stars})
        elif not (run.puzzle.is_standard or run.day or run.finished_by_solver):
            self.profile.other_wins.enter(run.puzzle)
        return records
