"""Help that must be known beyond the copy of the game which gave it."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..storage import Document, Fields, combined


class Seen(NamedTuple):
    """The help that is stored."""

    days: frozenset[date]  # The way of these days' puzzles was shown before their first finish.
    before_moving: Mapping[str, int]  # These puzzles' runs have had so many hints, and no move.
    # The count of a puzzle or a run rises as its help begins and as it ends, so it is odd while
    # that help holds, and of two devices the higher count is the later.
    holds: Mapping[str, int]


class HelpSeen(Document[Seen]):
    """The one store of help. A subject is a puzzle's key or a run's identity."""

    name = "help.json"
    default = Seen(frozenset(), {}, {})

    def is_held(self, subject: str) -> bool:
        return self.value.holds.get(subject, 0) % 2 == 1

    def hold(self, subject: str, is_held: bool) -> None:
        self.reload()
        if self.is_held(subject) != is_held:
            self.add(self.default._replace(holds={subject: self.value.holds.get(subject, 0) + 1}))

    def note_day(self, day: date) -> None:
        self.add(self.default._replace(days=frozenset([day])))

    def note_before_moving(self, puzzle: str, hints: int | None) -> None:
        """None forgets it: the run has been restarted, or is now saved with its help."""

        def change(seen: Seen) -> Seen:
            counts = {**seen.before_moving, puzzle: hints}
            return seen._replace(before_moving={k: n for k, n in counts.items() if n is not None})

        if hints != self.value.before_moving.get(puzzle):
            self.change(change)

    def merged(self, ours: Seen, theirs: Seen) -> Seen:
        holds = combined(ours.holds, theirs.holds, max)
        return Seen(ours.days | theirs.days, ours.before_moving, holds)

    def decode(self, fields: Fields) -> Seen:
        holds = fields.by_name("holds", Fields.count) if fields.has("holds") else {}
        if fields.has("held"):  # The file has puzzles with no counts.
            holds = {each.text("puzzle"): 1 for each in fields.children("held")}
        return Seen(
            frozenset(fields.dates("days")), fields.by_name("before_moving", Fields.count), holds
        )

    def encode(self, value: Seen) -> dict[str, object]:
        return value._asdict() | {"days": sorted(map(date.isoformat, value.days))}
