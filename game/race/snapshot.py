"""A match as a few named numbers, which an address can hold for a reload."""

from collections.abc import Callable

from ..engine.position_sets import index_of, position_at
from .match import SIDES, Match

_NAMES = "gold", "jade"
_MOST_ROUNDS = 999
_MOST_MOVES = 99_999
_MOST_TENTHS = 359_999


def numbers_of(match: Match, now: float) -> dict[str, int]:
    """Keys that begin with `at` change with every move, so a web page keeps them out of sight."""
    numbers = {"random": int(match.puzzle.shuffled)}
    for side, name in zip(SIDES, _NAMES, strict=True):
        racer = match.racers[side]
        numbers |= {name: match.disks[side], f"{name}wins": match.score[side]}
        if racer.moves:
            numbers[f"at{name}"] = index_of(racer.position, racer.puzzle.pegs)
            numbers[f"at{name}moves"] = racer.moves
            numbers[f"at{name}end"] = round((racer.seconds or 0) * 10)
            numbers["at"] = int(match.seconds(now)) * 10
    return numbers | {"winner": 0 if match.winner is None else match.winner + 1}


def restore(match: Match, number: Callable[[str], int]) -> None:
    """Anybody can write an address, so the numbers may be anything."""
    disks = [number(name) or match.puzzle.disks for name in _NAMES]
    match.take_up(disks, [min(number(f"{name}wins"), _MOST_ROUNDS) for name in _NAMES])
    for racer, name in zip(match.racers, _NAMES, strict=True):
        puzzle = racer.puzzle
        position = position_at(number(f"at{name}"), puzzle.pegs, puzzle.disks)
        if number(f"at{name}moves") and not puzzle.rule_set.flaw(position):
            racer.position = position
            racer.moves = min(number(f"at{name}moves"), _MOST_MOVES)
            if puzzle.is_solved(position):
                racer.seconds = min(number(f"at{name}end"), _MOST_TENTHS) / 10
    finished = [side for side in SIDES if match.racers[side].has_finished]
    if finished:
        match.winner = number("winner") - 1 if number("winner") - 1 in finished else finished[0]
        match.score[match.winner] = max(1, match.score[match.winner])
    ends = (racer.seconds or 0 for racer in match.racers)
    match.set_clock(max(min(number("at"), _MOST_TENTHS) / 10, *ends))
