"""All that is kept for one player. The parts are stored apart, so a fault spares the others."""

from ..engine.run import Run
from .options import Preferences
from .progress import Progress
from .results import Records, Results
from .shelf import Shelf
from .storage import Storage
from .store import Store


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage)
        self.preferences = Preferences(self.store)
        self.results = Results(self.store)
        self.progress = Progress(self.store)
        self.shelf = Shelf(self.store)

    def finish(self, run: Run) -> Records:
        # In this order, a kill between the two loses nothing.
        records = self.results.record(run)
        self.shelf.remove(run.puzzle)
        return records
