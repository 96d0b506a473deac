"""The refusals that every board has."""

from dataclasses import dataclass

from .rule import Refusal


@dataclass(frozen=True)
class NoSuchPeg(Refusal):
    """The board has no such peg."""

    peg: int


@dataclass(frozen=True)
class EmptyPeg(Refusal):
    """The peg has no disk to lift."""

    peg: int


@dataclass(frozen=True)
class SamePeg(Refusal):
    """The disk would stay where it is."""


@dataclass(frozen=True)
class LargerOnSmaller(Refusal):
    """The disk would lie on a smaller one."""

    disk: int
    onto: int


@dataclass(frozen=True)
class WrongDisk(Refusal):
    """The disk that the move names is not on top of its peg."""

    disk: int
    peg: int | None  # A disk that the puzzle lacks has no peg.
