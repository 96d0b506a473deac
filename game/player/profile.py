"""All that is kept for one player. The parts are stored apart, so a fault spares the others."""

from datetime import date
from functools import cached_property

from ..engine.daily import FIRST_DAY, LAST_DAY, daily
from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..engine.solver import solve
from ..storage.protocol import Storage
from ..storage.store import Store
from .daily_results import DailyResults, DayResult
from .help_seen import HelpSeen
from .last_wins import LastWins
from .lesson_progress import LessonProgress
from .options import Preferences
from .results import Records, Results
from .saved_game import SavedGame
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
        self.help_seen = HelpSeen(self.store)
        self.saved_games = SavedGames(self.store, self._last_win)

    @cached_property
    def last_wins(self) -> LastWins:
        """Reading it replays whole games, so it waits until there is a win."""
        return LastWins(self.store)

    @property
    def is_blank(self) -> bool:
        """Whether it holds no trace of play."""
        return not (
            self.preferences.options.knows_help_rule
            or self.stars.total
            or self.daily_results.days
            or self.lesson_progress.has_begun
            or self.saved_games.games()
            or self.last_wins.has_any
        )

    def reload(self) -> None:
        """Read what other copies have written."""
        parts = self.results, self.stars, self.daily_results, self.lesson_progress
        for part in (*parts, self.help_seen, self.last_wins, self.saved_games):
            part.reload()

    def start(self, puzzle: Puzzle, now: float, day: date | None = None) -> SavedGame:
        """A fresh run. An unfinished one of the same puzzle is an Undo away."""
        self.help_seen.note_before_moving(puzzle, None)
        return self.saved_games.start(puzzle, now, day)

    def day_at_stake(self, puzzle: Puzzle, day: date | None, today: date) -> date | None:
        """The date whose first finish would be spoilt by seeing the way of this puzzle."""
        if day is None and FIRST_DAY <= today <= LAST_DAY and daily(today).puzzle == puzzle:
            day = today
        return day if day and not self.daily_results.own_result(day) else None

    def is_spoilt(self, day: date | None) -> bool:
        """Whether the way of a day's puzzle has been shown, and its first finish is to come."""
        if day is None or self.daily_results.own_result(day):
            return False
        # The first release stored the solver's finish as the day's result.
        return self.help_seen.on_day(day) or self.daily_results.result(day) is not None

    def finish(self, run: Run, today: date | None = None) -> Records:
        self.saved_games.share_help(run)
        self.help_seen.reload()
        self.daily_results.reload()
        if self.is_spoilt(run.day):
            run.count_help()
        puzzle = run.puzzle
        # The solver's finish left the day open, and must not cost a run begun on that day its date.
        if run.day and (last := self._last_win(puzzle)) and last.finished_by_solver:
            run.on_its_day |= last.day == run.day and last.on_its_day
        records = self.results.record(run)
        if puzzle.is_standard:
            self.stars.award(puzzle, run.stars(solve(puzzle).length))
        # A friend in the east may send tomorrow's. Entering it early would cost a streak.
        if run.day and today and run.day <= today and not run.finished_by_solver:
            stars = run.stars(daily(run.day).minimum)
            on_the_day = run.on_its_day or run.day == today
            result = DayResult(run.moves, run.milliseconds, stars, on_the_day)
            records = records._replace(day=self.daily_results.enter(run.day, result))
        self.last_wins.add(run, records)
        self.help_seen.note_before_moving(puzzle, None)
        self.saved_games.remove_finished(run)  # Removing comes last, so that a kill loses nothing.
        return records

    def _last_win(self, puzzle: Puzzle) -> Run | None:
        win = self.last_wins.find(puzzle)
        return win[0] if win else None
