"""All that is kept of one player's journey."""

from functools import cached_property

from ..formats.links import LAST_LEVEL
from ..player.game_format import GameFiles
from ..player.saved_game import SavedGame
from ..player.saved_games import KEPT_GAMES, SavedGames
from ..storage.store import Store
from .chapters import Chapter
from .levels import Level, levels
from .progress import Progress

# Each kind has room of its own, so that none can push out another. Two copies may fork a level.
_LEVEL_FILES = GameFiles(2 * LAST_LEVEL, "level")
_FRESH_FILES = GameFiles(KEPT_GAMES, "fresh")


class JourneySaves:
    """The progress, the unfinished levels and the unfinished fresh puzzles."""

    def __init__(self, store: Store) -> None:
        self.progress = Progress(store)
        self._store = store

    @cached_property
    def unfinished(self) -> SavedGames:
        """Reading games replays them, and the first screen needs only the progress."""
        return SavedGames(self._store, names=_LEVEL_FILES)

    @cached_property
    def _fresh(self) -> SavedGames:
        return SavedGames(self._store, names=_FRESH_FILES)

    @property
    def has_begun(self) -> bool:
        return bool(self.progress.scores or self.unfinished.games())

    @property
    def saved_games(self) -> tuple[SavedGames, SavedGames]:
        return self.unfinished, self._fresh

    def reload(self) -> None:
        self.progress.reload()
        self.unfinished.reload()
        self._fresh.reload()

    def games_of(self, level: Level) -> SavedGames:
        return self.unfinished if level.number else self._fresh

    def unfinished_fresh(self, chapter: Chapter) -> SavedGame | None:
        """The newest with moves on its board. Its rule set tells its chapter."""
        boards = {each.puzzle.rules for each in levels(chapter)}
        games = (game for game in self._fresh.games() if game.run.moves)
        return next((game for game in games if game.puzzle.rules in boards), None)
