"""A timed game of any puzzle, which may be a date's daily puzzle."""

from ..engine.run import Run
from ..player.profile import Profile
from ..player.results import Records
from ..player.saved_game import SavedGame
from .mode import Clock, Mode


class FreeMode(Mode):
    """A finish earns stars and records, and on a daily puzzle that day's result."""

    def __init__(self, profile: Profile, clock: Clock) -> None:
        super().__init__(profile, clock, profile.saved_games)
        self.records = Records()  # The last finish set these.

    def holds_help(self, run: Run) -> bool:
        return run.day is not None

    def enter_result(self, run: Run) -> None:
        self.records = self._profile.finish(run, self.clock.today)

    def note_help(self, run: Run) -> None:
        super().note_help(run)
        # A plain link can hold the daily puzzle, and must not make its help free.
        if day := self._profile.day_at_stake(run.puzzle, run.day, self.clock.today):
            self._profile.help_seen.note_day(day)

    def recall_help(self, game: SavedGame) -> None:
        run = game.run
        seen = self._profile.help_seen
        seen.reload()
        hints = None if run.begun or game.previous else seen.before_moving(game.puzzle)
        if hints is not None and not run.assisted:
            run.count_help(hints)
        super().recall_help(game)
        self._profile.daily_results.reload()
        if self._profile.is_spoilt(run.day):
            run.count_help()

    def saved(self, game: SavedGame) -> None:
        if game.run.assisted:  # A run with no move has no file to keep its help in.
            hints = None if game.has_moves else game.run.hints
            self._profile.help_seen.note_before_moving(game.puzzle, hints)

    def restarted(self, game: SavedGame) -> None:
        self._profile.help_seen.note_before_moving(game.puzzle, None)
