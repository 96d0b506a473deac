"""All that differs between the ways to play."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Protocol

from ..engine.run import Run
from ..player.profile import Profile
from ..player.saved_game import SavedGame
from ..player.saved_games import SavedGames


class Clock(Protocol):
    """The time of the present frame, and the date."""

    @property
    def now(self) -> float: ...

    @property
    def today(self) -> date: ...


class Mode(ABC):
    """Says whether there is a clock, how long help holds, and what a finish earns."""

    has_clock = True
    # Otherwise a restart is stored with its first move, and leaving before that calls it off.
    stores_restart = False

    def __init__(self, profile: Profile, clock: Clock, games: SavedGames) -> None:
        self.clock = clock
        self.games = games
        self._profile = profile

    @abstractmethod
    def holds_help(self, run: Run) -> bool:
        """Whether help holds until the player next finishes the puzzle, and not just this run."""

    @abstractmethod
    def enter_result(self, run: Run) -> None:
        """Store what the solved run has earned, and then remove its saved game."""

    def note_help(self, run: Run) -> None:
        if self.holds_help(run):
            self._profile.help_seen.hold(run.puzzle, True)

    def recall_help(self, game: SavedGame) -> None:
        """Count the help that came before a restart or a reload, or in another window."""
        self._profile.help_seen.reload()
        if self.holds_help(game.run) and self._profile.help_seen.is_held(game.puzzle):
            game.run.count_help()

    def finish(self, game: SavedGame) -> None:
        self.recall_help(game)
        self.enter_result(game.run)
        if self.holds_help(game.run) and not game.run.finished_by_solver:
            self._profile.help_seen.hold(game.puzzle, False)

    def saved(self, game: SavedGame) -> None:  # noqa: B027 (optional)
        """The unfinished game has just been saved, if there was anything to save."""

    def restarted(self, game: SavedGame) -> None:  # noqa: B027 (optional)
        """The game has a fresh run."""
