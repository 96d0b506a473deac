"""The best ranked runs."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..engine.puzzle import Puzzle
from ..engine.rules.roads import NamedRoads
from ..engine.run import Run
from ..formats.puzzle_keys import puzzle_keys, stored_puzzle
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store

_PACE_MARKS = 32


class Best(NamedTuple):
    """The ranked runs of one puzzle, summed up."""

    solved: int
    fewest_moves: int
    milliseconds: int
    pace: tuple[int, ...] = ()  # The pace is the fastest run's clock at even shares of its moves.

    def share_done(self, milliseconds: float) -> float:
        """How far the fastest run had come by then."""
        pace = self.pace or (0, self.milliseconds)
        passed = bisect_right(pace, milliseconds)
        if passed in (0, len(pace)):
            return min(1, passed)
        before, after = pace[passed - 1 : passed + 1]
        return (passed - 1 + (milliseconds - before) / (after - before)) / (len(pace) - 1)

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    def merged(self, other: "Best") -> "Best":
        return Best(
            self.solved + other.solved,
            min(self.fewest_moves, other.fewest_moves),
            *min((self.milliseconds, self.pace), (other.milliseconds, other.pace)),
        )


class Records(NamedTuple):
    """What a run did for the results."""

    first: bool = False
    moves: bool = False
    time: bool = False
    day: bool = False  # The run is the one that counts for a daily puzzle.


Lines = Mapping[Puzzle, Best]


def tower_of(puzzle: Puzzle) -> Puzzle:
    """The puzzle whose tower this one shares: where the pegs are alike, so are the goals."""
    return replace(puzzle, goal=puzzle.pegs - 1) if puzzle.rules.pegs_are_alike else puzzle


class Results:
    """The stored best of each ranked puzzle."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Lines] = Document(store, "results.json", {}, _decode, _encode)

    def reload(self) -> None:
        self._document.reload()

    def by_tower(self) -> list[tuple[Puzzle, Best]]:
        def order(tower: tuple[Puzzle, Best]) -> tuple[int, ...]:
            puzzle = tower[0]
            return (
                puzzle.pegs,
                list(NamedRoads).index(puzzle.rules.named),
                -puzzle.goal,
                puzzle.disks,
            )

        return sorted(self._document.value.items(), key=order)

    def best(self, puzzle: Puzzle) -> Best | None:
        return self._document.value.get(tower_of(puzzle)) if puzzle.is_standard else None

    def record(self, run: Run) -> Records:
        """Enter a solved run, if it is ranked."""
        if run.why_unranked():
            return Records()
        self.reload()
        tower = tower_of(run.puzzle)
        before = self.best(run.puzzle)
        marks = min(_PACE_MARKS, run.moves - 1)
        pace = (run.history[(run.moves - 1) * k // marks].milliseconds for k in range(marks + 1))
        new = Best(1, run.moves, run.milliseconds, tuple(pace))
        self._document.change(
            lambda towers: {**towers, tower: towers[tower].merged(new) if tower in towers else new}
        )
        if before is None:
            return Records(first=True)
        return Records(
            moves=new.fewest_moves < before.fewest_moves,
            time=new.milliseconds < before.milliseconds,
        )

    def merge(self, other: "Results") -> None:
        """Both sides may have counted the same runs, so the counts are not added."""

        def change(towers: Lines) -> Lines:
            merged = dict(towers)
            for tower, theirs in other.by_tower():
                ours = towers.get(tower, theirs)
                merged[tower] = ours.merged(theirs)._replace(solved=max(ours.solved, theirs.solved))
            return merged

        self._document.improve(change)

    def clear(self) -> None:
        self._document.change(lambda _: {})


def _decode(fields: Fields) -> Lines:
    towers = {}
    for tower in fields.children("results"):
        puzzle = stored_puzzle(tower.texts("puzzle"))
        if not puzzle.is_standard:
            raise ValueError("not a ranked puzzle")
        towers[tower_of(puzzle)] = Best(
            tower.count("solved", least=1),
            tower.count("fewest_moves", least=1),
            tower.count("milliseconds"),
            tuple(sorted(tower.counts("pace"))) if tower.has("pace") else (),
        )
    return towers


def _encode(towers: Lines) -> dict[str, object]:
    return {"results": [{"puzzle": puzzle_keys(p), **best._asdict()} for p, best in towers.items()]}
