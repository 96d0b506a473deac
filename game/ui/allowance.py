"""Spreads the making of sprites over frames, so that none of them is long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutOfTime(Exception):
    """The frame has no time for another sprite. Those that were made stay in the cache."""


class Allowance:
    """Says whether there is time to make another sprite in this frame."""

    def __init__(self) -> None:
        self._is_late: Callable[[], bool] | None = None
        self._is_late_for_long: Callable[[], bool] | None = None
        self._can_wait = False
        self._has_made = False

    def begin(
        self,
        is_late: Callable[[], bool] | None,
        *,
        can_wait: bool,
        is_late_for_long: Callable[[], bool] | None = None,
    ) -> None:
        """With None, as outside a frame, every sprite is made at once."""
        self._is_late = is_late
        self._is_late_for_long = is_late and (is_late_for_long or is_late)
        self._can_wait = can_wait
        self._has_made = False

    def end(self) -> None:
        self._is_late = self._is_late_for_long = None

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
        is_late = self._is_late_for_long if is_long else self._is_late
        if self._can_wait and self._has_made and is_late and is_late():
            raise OutOfTime

    def note_made(self) -> None:
        self._has_made = True
