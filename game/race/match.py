"""The one owner of a race: its set-up, the round being run, and the score."""

from collections.abc import Sequence
from math import ceil, inf
from random import Random

from ..engine.position import Move, Position
from ..engine.puzzle import Puzzle
from ..engine.run import Stopwatch
from ..engine.search import Tables
from .puzzles import as_tower, resized, scattered, sizes_for
from .racer import Racer, RacerState

SIDES = range(2)
COUNTDOWN_SECONDS = 3


class Match:
    """Rounds between two sides. Times are seconds on any monotonic clock, passed in."""

    def __init__(self, puzzle: Puzzle, tables: Tables, random: Random) -> None:
        self.puzzle = puzzle  # Each side's own is this one, with that side's number of disks.
        self.disks = [puzzle.disks for _ in SIDES]
        self.score = [0 for _ in SIDES]
        self.winner: int | None = None
        self._tables = tables
        self._random = random
        self._begin_round()

    @property
    def sizes(self) -> range:
        return sizes_for(self.puzzle)

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        return [(racer.puzzle, racer.position) for racer in self.racers]

    @property
    def round_number(self) -> int:
        return sum(self.score) + (self.winner is None)

    @property
    def is_over(self) -> bool:
        return all(racer.has_finished for racer in self.racers)

    @property
    def is_under_way(self) -> bool:
        """Whether there are moves that a new round would lose."""
        return any(racer.moves for racer in self.racers) and not self.is_over

    def set_disks(self, side: int, disks: int) -> None:
        self.disks[side] = self._allowed(disks)
        self.next_round()

    def set_scattered(self, on: bool) -> None:
        self.puzzle = (
            scattered(self.puzzle, self.disks, self._random) if on else as_tower(self.puzzle)
        )
        self._begin_round()

    def next_round(self) -> None:
        """A scattered start is drawn anew, so that nobody has learnt it."""
        if self.puzzle.shuffled:
            self.puzzle = scattered(self.puzzle, self.disks, self._random)
        self._begin_round()

    def restore(
        self, racers: Sequence[RacerState], score: list[int], winner: int, seconds: float
    ) -> None:
        """After a reload. Anybody can write an address, so the values may not fit together."""
        self.disks = [self._allowed(each.disks) for each in racers]
        self.score = score
        self._begin_round()
        for racer, state in zip(self.racers, racers, strict=True):
            racer.restore(state)
        if finished := [side for side in SIDES if self.racers[side].has_finished]:
            self.winner = winner if winner in finished else finished[0]
            self.score[self.winner] = max(1, self.score[self.winner])
        self._clock = Stopwatch(max(seconds, *(racer.seconds or 0 for racer in self.racers)))

    def count_down(self, now: float) -> None:
        """Every start has its countdown, after a pause too, unless the round is decided."""
        self._starts_at = now + COUNTDOWN_SECONDS if self.winner is None else now
        if not any(racer.moves for racer in self.racers):
            self._clock = Stopwatch()
        if not self.is_over:
            self._clock.start(self._starts_at)

    def pause(self, now: float) -> None:
        self._starts_at = inf
        self._clock.stop(now)

    def countdown(self, now: float) -> int:
        """The number to show, and zero once the boards are open."""
        return ceil(min(COUNTDOWN_SECONDS, max(0, self._starts_at - now)))

    def seconds(self, now: float) -> float:
        return self._clock.read(now)

    def may_move(self, side: int, now: float) -> bool:
        return now >= self._starts_at and not self.racers[side].has_finished

    def play(self, side: int, move: Move, now: float) -> None:
        if not self.may_move(side, now):
            return
        racer = self.racers[side]
        racer.play(move, self.seconds(now))
        if racer.has_finished and self.winner is None:
            self.winner = side
            self.score[side] += 1
        if self.is_over:
            self._clock.stop(now)

    def measure(self) -> bool:
        """Call it in each frame. True if a search has brought a figure."""
        return any(racer.measure() for racer in self.racers)

    def _allowed(self, disks: int) -> int:
        return min(max(disks, self.sizes[0]), self.sizes[-1])

    def _begin_round(self) -> None:
        self.racers = [Racer(resized(self.puzzle, n), self._tables) for n in self.disks]
        self.winner = None
        self._clock = Stopwatch()
        self._starts_at = inf
