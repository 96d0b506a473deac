"""All that is kept for one player. The parts are stored apart, so a fault spares the others."""

from datetime import date

from ..engine.daily import daily
from ..engine.run import Run
from ..engine.solver import solve
from .diary import DayResult, Diary
from .options import Preferences
from .progress import Progress
from .results import Records, Results
from .shelf import Shelf
from .stars import Stars
from .storage import Storage
from .store import Store


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage)
        self.preferences = Preferences(self.store)
        self.results = Results(self.store)
        self.stars = Stars(self.store)
        self.diary = Diary(self.store)
        self.progress = Progress(self.store)
        self.shelf = Shelf(self.store)

    def finish(self, run: Run, today: date | None = None) -> Records:
        puzzle, records = run.puzzle, self.results.record(run)
        if puzzle.is_standard:
            self.stars.award(puzzle, run.stars(solve(puzzle).length))
        # A friend in the east may send tomorrow's. Entering it early would cost a streak.
        if run.day and today and run.day <= today:
            stars = run.stars(daily(run.day).minimum)
            result = DayResult(run.moves, run.milliseconds, stars, run.day == today)
            records = records._replace(day=self.diary.enter(run.day, result))
        self.shelf.remove(puzzle)  # last, so that a kill before it loses nothing
        return records
