"""Spreads the making of sprites over frames, so that none of them is long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutOfTime(Exception):
    """The frame has no time for another sprite. Those that were made stay in the cache."""


class Allowance:
    """Says whether there is time to make another sprite in this frame."""

    def __init__(self) -> None:
        self._spent: Callable[[], float] | None = None
        self._can_wait = False
        self._has_made = False

    def begin(self, spent: Callable[[], float] | None, *, can_wait: bool) -> None:
        """`spent` gives the share of the frame's time. With None, every sprite is made at once."""
        self._spent = spent
        self._can_wait = can_wait
        self._has_made = False

    def end(self) -> None:
        self._spent = None

    @contextmanager
    def waiting(self, can_wait: bool = True) -> Iterator[None]:
        """What is made in this block can be left for a later frame."""
        before = self._can_wait
        self._can_wait = can_wait
        try:
            yield
        finally:
            self._can_wait = before

    def check(self, *, is_long: bool = False) -> None:
        """Each frame makes one sprite at least, so that the work ends."""
        most = 0.5 if is_long else 1
        if self._can_wait and self._has_made and self._spent and self._spent() > most:
            raise OutOfTime

    def note_made(self) -> None:
        self._has_made = True
