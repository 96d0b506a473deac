"""Sets of positions as integers, so that a search can move a whole set at once.

Bit s stands for the position whose digits in base `pegs` are s. All moves of one disk along one
road are then a mask and a shift.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .position import Position
from .rules.judge import Rules


class MoveMask(NamedTuple):
    """All the moves that take one disk the same number of pegs to the left or right."""

    disk: int
    sources: int  # These positions have it on top, and no smaller disk where it is going.
    shift: int


def index_of(position: Position, pegs: int) -> int:
    index = 0
    for peg in reversed(position):
        index = index * pegs + peg
    return index


def position_at(index: int, pegs: int, disks: int) -> Position:
    return Position(index // pegs**disk % pegs for disk in range(disks))


def moved(positions: int, masks: Iterable[MoveMask]) -> int:
    """Where those moves lead from the positions. The result may hold barred ones."""
    reached = 0
    for _, sources, shift in masks:
        if found := positions & sources:
            reached |= found << shift if shift > 0 else found >> -shift
    return reached


def move_masks(rules: Rules, disks: int) -> Iterator[MoveMask]:
    pegs = rules.pegs
    roads = sorted(rules.roads)
    # These positions of the smaller disks leave both ends of a road free.
    clear = dict.fromkeys(roads, 1)
    for disk in range(1, disks + 1):
        weight = pegs ** (disk - 1)
        by_shift: dict[int, int] = {}
        for source, target in roads:
            free = clear[source, target]
            shift = (target - source) * weight
            by_shift[shift] = by_shift.get(shift, 0) | free << source * weight
            others = (peg for peg in range(pegs) if peg not in (source, target))
            clear[source, target] = _copies(free, weight, others)
        for shift, sources in by_shift.items():
            yield MoveMask(disk, _with_any_larger(sources, pegs, disk, disks), shift)


def with_disk_on(peg: int, disk: int, pegs: int, disks: int) -> int:
    weight: int = pegs ** (disk - 1)
    return _with_any_larger(((1 << weight) - 1) << peg * weight, pegs, disk, disks)


def allowed_positions(rules: Rules, disks: int) -> int | None:
    """The positions with no flaw. None if some rule must be asked about each move instead."""
    pegs = rules.pegs
    on_first = [with_disk_on(0, disk, pegs, disks) for disk in range(1, disks + 1)]
    on_peg = [
        [each << peg * pegs**smaller for smaller, each in enumerate(on_first)]
        for peg in range(pegs)
    ]
    allowed: int = (1 << pegs**disks) - 1
    for rule in rules.added:
        if (barred := rule.barred_positions(on_peg)) is None:
            return None
        allowed ^= allowed & barred
    return allowed


def steps_backwards(rules: Rules, disks: int) -> list[tuple[int, ...]]:
    """For each position, what to add to its index to take back each move into it, by roads alone.

    A disk moves alike wherever the larger ones are, so each disk's list is copies of the last,
    with that disk's own few moves added.
    """
    pegs = rules.pegs
    steps: list[tuple[int, ...]] = [()]
    clear = {road: [0] for road in rules.roads}  # These positions leave both of its ends free.
    for _ in range(disks):
        weight = len(steps)
        steps *= pegs
        for (source, target), indices in clear.items():
            step = ((source - target) * weight,)
            for index in indices:
                steps[index + target * weight] += step
            others = [peg * weight for peg in range(pegs) if peg not in (source, target)]
            clear[source, target] = [index + other for other in others for index in indices]
    return steps


def _with_any_larger(positions: int, pegs: int, disk: int, disks: int) -> int:
    """From positions of the disks up to `disk`, to those with the larger ones anywhere."""
    for smaller in range(disk, disks):
        positions = _copies(positions, pegs**smaller, range(pegs))
    return positions


def _copies(positions: int, weight: int, pegs: Iterable[int]) -> int:
    joined = 0
    for peg in pegs:
        joined |= positions << peg * weight
    return joined
