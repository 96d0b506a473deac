"""The most stars that each tower has earned."""

from collections.abc import Mapping

from ..engine.puzzle import Puzzle
from ..engine.run import MOST_STARS
from ..formats.puzzle_keys import puzzle_keys, stored_puzzle
from ..storage.document import NOTHING, Document, combined
from ..storage.fields import Fields
from .results import tower_of

Towers = Mapping[Puzzle, int]


class Stars(Document[Towers]):
    """The stored stars of each tower."""

    name = "stars.json"
    default = NOTHING

    @property
    def total(self) -> int:
        return sum(self.value.values())

    @property
    def towers(self) -> int:
        """How many have a star."""
        return sum(map(bool, self.value.values()))

    def of(self, puzzle: Puzzle) -> int:
        return self.value.get(tower_of(puzzle), 0)

    def merged(self, ours: Towers, theirs: Towers) -> Towers:
        return combined(ours, theirs, max)

    def decode(self, fields: Fields) -> Towers:
        return {
            stored_puzzle(tower.texts("puzzle")): tower.count("stars", MOST_STARS)
            for tower in fields.children("towers")
        }

    def encode(self, value: Towers) -> dict[str, object]:
        return {"towers": [{"puzzle": puzzle_keys(p), "stars": n} for p, n in value.items()]}
