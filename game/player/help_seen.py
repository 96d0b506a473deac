"""Help that must be known beyond the copy of the game which gave it."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..storage import Document, Fields, combined
from .versions import new_name

HELD, ENDED = 1, 2


class Seen(NamedTuple):
    """The help that is stored."""

    days: frozenset[date]  # The way of these days' puzzles was shown before their first finish.
    before_moving: Mapping[str, int]  # These puzzles' runs have had so many hints, and no move.
    # Each is named SUBJECT/TOKEN, so that a finish ends only the help that it has heard of.
    holds: Mapping[str, int]


class HelpSeen(Document[Seen]):
    """The stored help. A subject is a level's puzzle, a daily puzzle's date or a run's identity."""

    name = "help.json"
    default = Seen(frozenset(), {}, {})

    def holds_on(self, subject: str) -> list[str]:
        held = (name for name, state in self.value.holds.items() if state == HELD)
        return [name for name in held if name.partition("/")[0] == subject]

    def hold(self, subject: str, token: str = "") -> None:
        self.reload()
        if not self.holds_on(subject):
            self.add(self.default._replace(holds={f"{subject}/{token or new_name()}": HELD}))

    def end_holds(self, subject: str) -> None:
        self.add(self.default._replace(holds=dict.fromkeys(self.holds_on(subject), ENDED)))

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
        return Seen(
            frozenset(fields.dates("days")), fields.by_name("before_moving", Fields.count), holds
        )

    def encode(self, value: Seen) -> dict[str, object]:
        return value._asdict() | {"days": sorted(map(date.isoformat, value.days))}
