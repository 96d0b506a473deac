"""All that is kept for one player. The parts are stored apart, so a fault spares the others."""

from datetime import date

from ..engine.daily import daily
from ..engine.run import Run
from ..engine.solver import solve
from ..storage.protocol import Storage
from ..storage.store import Store
from .daily_results import DailyResults, DayResult
from .lesson_progress import LessonProgress
from .options import Preferences
from .results import Records, Results
from .saved_games import SavedGames
from .stars import Stars


class Profile:
    """One player's options, results and unfinished games."""

    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage)
        self.preferences = Preferences(self.store)
        self.results = Results(self.store)
        self.stars = Stars(self.store)
        self.daily_results = DailyResults(self.store)
        self.lesson_progress = LessonProgress(self.store)
        self.saved_games = SavedGames(self.store)

    def finish(self, run: Run, today: date | None = None) -> Records:
        puzzle = run.puzzle
        records = self.results.record(run)
        if puzzle.is_standard:
            self.stars.award(puzzle, run.stars(solve(puzzle).length))
        # A friend in the east may send tomorrow's. Entering it early would cost a streak.
        if run.day and today and run.day <= today:
            stars = run.stars(daily(run.day).minimum)
            result = DayResult(run.moves, run.milliseconds, stars, run.day == today)
            records = records._replace(day=self.daily_results.enter(run.day, result))
        self.saved_games.remove(puzzle)  # This comes last, so that a kill before it loses nothing.
        return records
