"""Which game a save is of, and how far that game has come.

Each sitting that changes a game has a random name, and counts its changes. A version holds all
those counts, so it tells a later state of one game from a fork of it, and both from a like game.
"""

from collections.abc import Mapping
from random import Random

from ..storage import Counts

Version = Mapping[str, int]


def new_name() -> str:
    return f"{Random().getrandbits(48):012x}"


def includes(later: Version, earlier: Version) -> bool:
    """Whether the one has come from the other, or is the same."""
    return all(later.get(sitting, 0) >= changes for sitting, changes in earlier.items())


class Finished(Counts):
    """The versions of all finished games as one, which keeps them from coming back."""

    name = "finished.json"
    key = "changes"

    def _write(self) -> bool:
        """A game stays until its result is safe."""
        results = (name for name in self._store.waiting if name.endswith(".json"))
        return set(results) <= {self.name} and super()._write()
