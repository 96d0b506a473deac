"""All that is kept for one player. The parts are stored apart, so a fault spares the others."""

from datetime import date
from functools import cached_property
from typing import Any

from ..engine import Puzzle
from ..engine.daily import FIRST_DAY, LAST_DAY, daily
from ..storage import Document, Storage, Store
from .daily_results import DailyResults
from .game_format import FREE, OLDER, kind_and_number, puzzle_key
from .help_seen import HelpSeen
from .journey import Journey
from .last_wins import LastWins
from .lesson_progress import LessonProgress
from .options import Preferences
from .results import Results, Stars
from .saved_game import SavedGame
from .saved_games import SavedGames
from .versions import Finished

LEVELS, FRESH = "level", "fresh"  # These are the journey's two kinds of saved game.


class Profile:
    """One player's options, results and unfinished games."""

    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage)
        self.preferences = Preferences(self.store)
        self.results = Results(self.store)
        self.stars = Stars(self.store)
        self.daily_results = DailyResults(self.store)
        self.lesson_progress = LessonProgress(self.store)
        self.journey = Journey(self.store)
        self.help_seen = HelpSeen(self.store)
        self.finished = Finished(self.store)
        self._games: dict[str, SavedGames] = {}
        self.saved_games = self.games_of(FREE)

    @cached_property
    def last_wins(self) -> LastWins:
        """Reading it replays whole games, so it waits until there is a win."""
        return LastWins(self.store)

    @property
    def achievements(self) -> list[Document[Any]]:
        return [self.results, self.stars, self.daily_results, self.lesson_progress, self.journey]

    @property
    def kinds_of_games(self) -> list[str]:
        stored = (kind_and_number(name)[0] for name in self.store.names())
        return sorted({*self._games, *filter(None, stored)})

    @property
    def is_blank(self) -> bool:
        """Whether the player has yet to move a disk anywhere."""
        return not (
            self.preferences.options.knows_help_rule
            or self.stars.total
            or self.daily_results.days
            or self.lesson_progress.value
            or self.journey.scores
            or self.saved_games.games()
            or self.last_wins.value
            or self.games_of(LEVELS).games()
        )

    def games_of(self, kind: str) -> SavedGames:
        """Reading games replays them, so each kind waits until it is asked for."""
        if kind not in self._games:
            self._games[kind] = SavedGames(self.store, self.finished, kind)
        return self._games[kind]

    def unfinished(self) -> list[tuple[str, SavedGame]]:
        """The games of every kind, each with its kind."""
        return [(kind, g) for kind in self.kinds_of_games for g in self.games_of(kind).games()]

    def reload(self) -> None:
        """Read what other copies have won and played."""
        for document in self.achievements:
            document.reload()
        for games in self._games.values():
            games.reload()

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
        return day in self.help_seen.value.days or day in self.daily_results.value

    def migrate_level_help(self) -> None:
        """In 08a59f7 the journey kept it, and it ended with the visit unless moves were left."""
        if helped := self.journey.value.helped:
            for game in (*self.games_of(LEVELS).games(), *self.games_of(FRESH).games()):
                if game.run.moves and (key := puzzle_key(game.puzzle)) in helped:
                    self.help_seen.hold(key, OLDER)
            self.journey.change(lambda stored: stored._replace(helped=()))
