"""Sets of positions as integers, so that a search can move a whole set at once.

Bit s stands for the position whose digits in base `pegs` are s. All moves of one disk along one
road are then a mask and a shift.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from .position import Position
from .rule_set import RuleSet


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
    """Where those moves lead from the positions. It knows nothing of heights and colours."""
    reached = 0
    for _, sources, shift in masks:
        if found := positions & sources:
            reached |= found << shift if shift > 0 else found >> -shift
    return reached


def move_masks(rule_set: RuleSet, disks: int) -> Iterator[MoveMask]:
    pegs = rule_set.pegs
    roads = sorted(rule_set.roads)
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


def allowed_positions(rule_set: RuleSet, disks: int) -> int:
    """Those that keep to the heights and the colours."""
    pegs = rule_set.pegs
    heights, _, colours = rule_set.limits
    allowed: int = (1 << pegs**disks) - 1
    if not heights and not colours:
        return allowed
    on_first = [with_disk_on(0, disk, pegs, disks) for disk in range(1, disks + 1)]
    for peg in range(pegs):
        on_peg = [each << peg * pegs**smaller for smaller, each in enumerate(on_first)]
        if height := rule_set.limits.height(peg):
            allowed &= ~_with_more_than(height, on_peg)
        for upper, lower in combinations(range(len(colours)), 2):
            if colours[upper] is colours[lower]:
                touching = on_peg[upper] & on_peg[lower]
                for between in on_peg[upper + 1 : lower]:
                    touching ^= touching & between
                allowed ^= allowed & touching
    return allowed


def _with_more_than(height: int, on_peg: list[int]) -> int:
    more_than = [0] * (height + 1)  # Entry n has the positions with more than n disks on the peg.
    for present in on_peg:
        for count in range(height, 0, -1):
            more_than[count] |= more_than[count - 1] & present
        more_than[0] |= present
    return more_than[height]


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
