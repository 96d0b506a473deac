"""The matches that can be taken up again: each with a round under way, and the last score."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..engine import Puzzle
from ..formats import puzzle_keys
from ..storage import NOTHING, Document, Fields
from .game_format import puzzle_in


class SavedRace(NamedTuple):
    """A match as the numbers of its bookmark."""

    puzzle: Puzzle
    numbers: Mapping[str, int]
    is_under_way: bool

    def as_data(self) -> dict[str, object]:
        return self._asdict() | {"puzzle": puzzle_keys(self.puzzle)}


Saved = Mapping[str, SavedRace]


class Races(Document[Saved]):
    """Each match by its name, with the newest last."""

    name = "races.json"
    default = NOTHING

    def keep(self, name: str, race: SavedRace | None) -> None:
        """None removes it."""

        def change(races: Saved) -> Saved:
            kept = {key: each for key, each in races.items() if each.is_under_way or not race}
            kept.pop(name, None)
            return {**kept, name: race} if race else kept

        self.change(change)

    def decode(self, fields: Fields) -> Saved:
        def race(saved: Fields) -> SavedRace:
            numbers = saved.by_name("numbers", Fields.count)
            puzzle = replace(puzzle_in(saved), shuffled=bool(numbers.get("random")))
            return SavedRace(puzzle, numbers, saved.flag("is_under_way"))

        return {each.text("name"): race(each) for each in fields.children("races")}

    def encode(self, value: Saved) -> dict[str, object]:
        return {"races": [{"name": name, **race.as_data()} for name, race in value.items()]}
