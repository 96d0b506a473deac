"""How fast a solution plays."""

from enum import StrEnum

_LONGEST_FLIGHT = 0.45  # seconds
_FLIGHT_SHARE = 0.8  # A disk flies for this part of the time between moves.


def flight_seconds(seconds_a_move: float) -> float:
    """Each disk has landed before the next one rises."""
    return min(_LONGEST_FLIGHT, seconds_a_move * _FLIGHT_SHARE)


class Speed(StrEnum):
    """A pace at which the solver can play."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    VERY_FAST = "very-fast"

    @property
    def seconds(self) -> float:
        """From one move to the next."""
        return {"slow": 0.9, "normal": 0.45, "fast": 0.16, "very-fast": 0.045}[self.value]


class Metronome:
    """Counts the moves that are due, so that the pace does not depend on the frame rate."""

    def __init__(self) -> None:
        self._last_beat: float | None = None

    @property
    def running(self) -> bool:
        return self._last_beat is not None

    def start(self, now: float) -> None:
        self._last_beat = now

    def stop(self) -> None:
        self._last_beat = None

    def beats(self, now: float, seconds: float) -> int:
        if self._last_beat is None:
            return 0
        due = max(0, int((now - self._last_beat) / seconds + 1e-9))
        self._last_beat += due * seconds
        return due
