"""A match as a few named numbers, which an address can hold for a reload.

Keys that begin with `at` change with every move, so a web page keeps them out of sight.
"""

from collections.abc import Callable

from .match import Match
from .racer import RacerState

_NAMES = "gold", "jade"
_MOST_ROUNDS = 999
_MOST_MOVES = 99_999
_MOST_SECONDS = 35_999


def numbers_of(match: Match, now: float) -> dict[str, int]:
    numbers = {"random": int(match.puzzle.shuffled)}
    for name, racer, wins in zip(_NAMES, match.racers, match.score, strict=True):
        keys = name, f"at{name}", f"at{name}moves", f"at{name}end"
        numbers |= {**dict(zip(keys, racer.state, strict=True)), f"{name}wins": wins}
    winner = 0 if match.winner is None else match.winner + 1
    return numbers | {"winner": winner, "at": int(match.seconds(now))}


def restore(match: Match, number: Callable[[str], int]) -> None:
    racers = [
        RacerState(
            number(name) or match.puzzle.disks,
            number(f"at{name}"),
            min(number(f"at{name}moves"), _MOST_MOVES),
            min(number(f"at{name}end"), _MOST_SECONDS * 10),
        )
        for name in _NAMES
    ]
    score = [min(number(f"{name}wins"), _MOST_ROUNDS) for name in _NAMES]
    match.restore(racers, score, number("winner") - 1, min(number("at"), _MOST_SECONDS))
