"""Help that must outlast the run which had it."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from ..engine.puzzle import Puzzle
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store
from .game_format import puzzle_key

_KEPT_PUZZLES = 20


class _Seen(NamedTuple):
    days: frozenset[date]
    hints: Mapping[str, int]
    held: frozenset[str] = frozenset()


class HelpSeen:
    """The help on levels and daily puzzles, and that given to runs with no move to be saved."""

    def __init__(self, store: Store) -> None:
        self._document = Document(store, "help.json", _Seen(frozenset(), {}), _decode, _encode)

    def reload(self) -> None:
        self._document.reload()

    def on_day(self, day: date | None) -> bool:
        return day in self._document.value.days

    def note_day(self, day: date) -> None:
        if not self.on_day(day):
            self._document.change(lambda seen: seen._replace(days=seen.days | {day}))

    def is_held(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle has had help since the player last finished it."""
        return puzzle_key(puzzle) in self._document.value.held

    def hold(self, puzzle: Puzzle, is_held: bool) -> None:
        key = {puzzle_key(puzzle)}
        self._document.improve(
            lambda seen: seen._replace(held=seen.held | key if is_held else seen.held - key)
        )

    def merge(self, other: "HelpSeen", spared: Iterable[Puzzle]) -> None:
        theirs = other._document.value
        held = theirs.held - set(map(puzzle_key, spared))
        self._document.improve(
            lambda seen: seen._replace(days=seen.days | theirs.days, held=seen.held | held)
        )

    def before_moving(self, puzzle: Puzzle) -> int | None:
        """The number of hints, if the puzzle's run has had help but no move."""
        return self._document.value.hints.get(puzzle_key(puzzle))

    def note_before_moving(self, puzzle: Puzzle, hints: int | None) -> None:
        """None forgets it: the run has been restarted, or is now saved with its help."""
        key = puzzle_key(puzzle)

        def change(seen: _Seen) -> _Seen:
            kept = [each for each in seen.hints.items() if each[0] != key]
            kept += [] if hints is None else [(key, hints)]
            return seen._replace(hints=dict(kept[-_KEPT_PUZZLES:]))

        if hints != self.before_moving(puzzle):
            self._document.change(change)


def _decode(fields: Fields) -> _Seen:
    hints = fields.child("before_moving")
    counts = {key: hints.count(key) for key in hints.names()}
    held = (each.text("puzzle") for each in fields.children("held")) if fields.has("held") else ()
    return _Seen(frozenset(fields.dates("days")), counts, frozenset(held))


def _encode(seen: _Seen) -> dict[str, object]:
    return {
        "days": sorted(map(date.isoformat, seen.days)),
        "before_moving": dict(seen.hints),
        "held": [{"puzzle": key} for key in sorted(seen.held)],
    }
