"""All that is kept of one player's journey."""

from ..player.game_format import GameFiles
from ..player.saved_games import SavedGames
from ..storage.store import Store
from .progress import Progress

# There is room for every level and some fresh puzzles, apart from the free games.
_LEVEL_FILES = GameFiles(kept=100, of_levels=True)


class JourneySaves:
    """The progress and the unfinished levels."""

    def __init__(self, store: Store) -> None:
        self.progress = Progress(store)
        self.unfinished = SavedGames(store, names=_LEVEL_FILES)

    def reload(self) -> None:
        self.progress.reload()
        self.unfinished.reload()
