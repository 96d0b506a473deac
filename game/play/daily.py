"""A date's daily puzzle."""

from datetime import date

from ..engine import Puzzle, Run
from ..engine.daily import daily
from ..player import Records, SavedGame
from ..player.daily_results import DayResult
from ..text import Translator, dates, words
from .free import FreeMode
from .mode import PlayContext


class DailyMode(FreeMode):
    """A free game whose first finish is its day's result."""

    holds_help = True

    def __init__(self, context: PlayContext, day: date) -> None:
        super().__init__(context, daily(day).puzzle)
        self.day = day
        self._key = str(day)  # Two dates can have the same puzzle.

    def subtitle(self, tr: Translator, run: Run) -> str:
        return dates.day_and_month(tr, self.day)

    def open(self) -> SavedGame:
        game = super().open()
        game.run.set_day(self.day)
        game.run_to_continue.set_day(self.day)
        return game

    def moved(self, run: Run) -> None:
        run.set_day(self.day)
        run.on_its_day |= self.day == self.context.today

    def recall_help(self, game: SavedGame) -> None:
        super().recall_help(game)
        self.profile.daily_results.reload()
        if self.profile.is_spoilt(self.day):
            game.run.count_help()

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool]:
        results, today = self.profile.daily_results, self.context.today
        result = results.own_result(self.day)
        if self.day > today:
            return tr("This day has not come yet here, so it does not count."), False
        if result is None and run.finished_by_solver:
            return tr("The solver finished, so this day is still yours to solve."), False
        if result is None or not self.records.day:
            return tr("Only your first finish of a daily puzzle counts."), False
        days = results.streak(today)
        is_in_streak = result.on_the_day and (today - self.day).days <= days
        text = words.streak(tr, days) if is_in_streak else tr("Entered in the calendar.")
        return f"{tr('With help.')} {text}" if run.assisted else text, True

    def _earn(self, run: Run) -> Records:
        # The solver's finish left the day open, and must not cost a run begun on that day its date.
        if (last := self.profile.last_wins.find(self.puzzle)) and last.run.finished_by_solver:
            run.on_its_day |= last.run.day == self.day and last.run.on_its_day
        records = super()._earn(run)
        # A friend in the east may send tomorrow's. Entering it early would cost a streak.
        if self.day > self.context.today or run.finished_by_solver:
            return records
        stars = run.stars(daily(self.day).minimum)
        on_the_day = run.on_its_day or self.day == self.context.today
        result = DayResult(run.moves, run.milliseconds, stars, on_the_day)
        return records._replace(day=self.profile.daily_results.enter(self.day, result))


def mode_of(context: PlayContext, run: Run) -> FreeMode:
    return DailyMode(context, run.day) if run.day else FreeMode(context, run.puzzle)


def free_or_daily(context: PlayContext, puzzle: Puzzle, day: date | None = None) -> FreeMode:
    """An unfinished game of a daily puzzle stays one, however the player comes to it."""
    context.profile.saved_games.reload()
    if not day and (game := context.profile.saved_games.find(puzzle)):
        day = game.run.day
    return DailyMode(context, day) if day else FreeMode(context, puzzle)
