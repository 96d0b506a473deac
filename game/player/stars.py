"""The most stars that each tower has earned."""

from collections.abc import Mapping

from ..engine.puzzle import Puzzle
from ..engine.run import MOST_STARS
from ..formats.puzzle_keys import puzzle_keys, stored_puzzle
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store
from .results import tower_of


class Stars:
    """The stored stars of each tower."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Mapping[Puzzle, int]] = Document(
            store, "stars.json", {}, _decode, _encode
        )

    @property
    def total(self) -> int:
        return sum(self._document.value.values())

    @property
    def towers(self) -> int:
        """How many have a star."""
        return sum(map(bool, self._document.value.values()))

    def reload(self) -> None:
        self._document.reload()

    def of(self, puzzle: Puzzle) -> int:
        return self._document.value.get(tower_of(puzzle), 0)

    def award(self, puzzle: Puzzle, stars: int) -> None:
        tower = tower_of(puzzle)
        if stars:
            self._document.change(lambda held: {**held, tower: max(stars, held.get(tower, 0))})

    def merge(self, other: "Stars") -> None:
        theirs = other._document.value.items()
        self._document.improve(
            lambda held: {**held, **{p: max(n, held.get(p, 0)) for p, n in theirs}}
        )

    def clear(self) -> None:
        self._document.change(lambda _: {})


def _decode(fields: Fields) -> Mapping[Puzzle, int]:
    return {
        stored_puzzle(tower.texts("puzzle")): tower.count("stars", MOST_STARS)
        for tower in fields.children("towers")
    }


def _encode(held: Mapping[Puzzle, int]) -> dict[str, object]:
    return {"towers": [{"puzzle": puzzle_keys(p), "stars": stars} for p, stars in held.items()]}
