"""When a visitor is taken to have left. Times are on a monotonic clock."""

from math import ceil

LONGEST_DEFERRAL = 180.0  # seconds
_AFTER_A_SOLUTION = 10.0  # The visitor gets these seconds to see how a solution ended.


class IdleTimer:
    """Counts down from the last touch to the end of a visit."""

    def __init__(self, idle_seconds: float, countdown_seconds: float) -> None:
        self._idle = idle_seconds
        self._countdown = countdown_seconds
        self._touched: float | None = None
        self._asks_at = 0.0

    def touch(self, now: float) -> None:
        self._touched = now
        self._asks_at = now + self._idle

    def ask_again(self, now: float) -> None:
        """Somebody is there, but has yet to answer."""
        self._touched = self._asks_at = now

    def defer(self, now: float) -> None:
        """A solution is playing."""
        if self._touched is not None:
            latest = self._touched + self._idle + LONGEST_DEFERRAL
            self._asks_at = min(latest, max(self._asks_at, now + _AFTER_A_SOLUTION))

    def clear(self) -> None:
        self._touched = None

    def seconds_left(self, now: float) -> int | None:
        """Of the countdown, once it has begun. At 0 the visit is over."""
        if self._touched is None or now < self._asks_at:
            return None
        return max(0, ceil(self._asks_at + self._countdown - now))
