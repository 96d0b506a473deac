"""A level of the journey, or a fresh puzzle like one."""

from ..engine.run import Run
from ..journey.levels import Level, LevelResult
from ..journey.progress import Score
from ..journey.saves import JourneySaves
from ..player.profile import Profile
from ..player.saved_game import SavedGame
from .mode import Clock, Mode


class LevelMode(Mode):
    """There is no clock, and a finish earns the level's stars and its golden disk."""

    has_clock = False
    stores_restart = True

    def __init__(self, profile: Profile, clock: Clock, saves: JourneySaves, level: Level) -> None:
        super().__init__(profile, clock, saves.games_of(level))
        self.result = LevelResult(0, False)  # The last finish set this.
        self._level = level
        self._progress = saves.progress

    def open(self, number: int | None) -> SavedGame:
        """The level's game with that number, or else its newest."""
        puzzle = self._level.puzzle
        game = self.games.resume(puzzle, number)
        self._profile.help_seen.reload()
        # A finish in another window has ended the help, unless moves that it led to still stand.
        if game.run.assisted and not (game.run.moves or self._profile.help_seen.is_held(puzzle)):
            game.restart(puzzle, 0)
        return game

    def holds_help(self, run: Run) -> bool:
        return True

    def recall_help(self, game: SavedGame) -> None:
        if self._progress.has_old_help(game.puzzle):
            if game.run.moves:  # With no move on the board, that help had ended with its visit.
                self.note_help(game.run)
            self._progress.drop_old_help(game.puzzle)
        super().recall_help(game)

    def enter_result(self, run: Run) -> None:
        number = self._level.number
        self._progress.reload()
        is_new = bool(number) and not self._progress.stars(number)
        self.result = LevelResult(run.moves, run.assisted, is_new)
        if number:
            stars = self._level.stars(run.moves, helped=run.assisted)
            self._progress.enter(number, Score(stars, run.moves))
        self.games.remove_finished(run)

    def saved(self, game: SavedGame) -> None:
        if self._level.number and (game.run.begun or game.run.assisted):
            self._progress.note_played(self._level.number)
