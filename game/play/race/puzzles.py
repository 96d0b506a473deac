"""The two puzzles of a race, which differ at most in their number of disks."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...engine import Position, Puzzle, most_disks

_LEAST_DISKS = 1


def sizes_for(puzzle: Puzzle) -> range:
    """A pattern or limits are made for their very disks, and others might have no way."""
    if puzzle.is_custom:
        return range(puzzle.disks, puzzle.disks + 1)
    return range(_LEAST_DISKS, most_disks(puzzle.pegs) + 1)


def resized(puzzle: Puzzle, disks: int) -> Puzzle:
    """Resizing keeps the smallest disks where they are, as far as that leaves a race to run."""
    if disks == puzzle.disks:
        return puzzle
    start = puzzle.start
    away = next(peg for peg in reversed(start) if peg != puzzle.goal)
    pegs = [*start, *[away] * disks][:disks]
    if pegs[-1] == puzzle.goal:  # That disk would never move, and so would not count.
        pegs[-1] = away
    return replace(puzzle, start=Position(pegs))


def scattered(puzzle: Puzzle, sizes: Sequence[int], random: Random) -> Puzzle:
    """A fresh start for the largest size, which is no tower at any size that could avoid it."""
    largest = resized(puzzle, max(sizes))
    while True:
        drawn = largest.shuffle(random)
        if puzzle.is_custom or not any(n > 1 and resized(drawn, n).start.is_tower for n in sizes):
            return drawn


def as_tower(puzzle: Puzzle) -> Puzzle:
    """A tower on A cannot have A for its goal."""
    return Puzzle.tower(puzzle.disks, puzzle.pegs, puzzle.rules.named, puzzle.goal or None)
