"""The hidden way to an exhibit's PIN pad."""

from math import dist

from ..ui import Phase, Pointer

LONG_PRESS_SECONDS = 3.0
_SIDE = 1.3  # The corner is this many touch targets wide.


class StaffCorner:
    """Recognizes a long, lone press in the top left corner of the screen."""

    def __init__(self) -> None:
        self._press: Pointer | None = None
        self._since = 0.0

    @property
    def held(self) -> bool:
        return self._press is not None

    def press(self, pointer: Pointer, now: float, touch: float, *, eligible: bool) -> None:
        """Any other press calls it off, so that a palm in the corner interrupts no game."""
        inside = eligible and max(pointer.point) < _SIDE * touch
        self._press = pointer if inside else None
        self._since = now

    def follow(self, pointer: Pointer, touch: float) -> None:
        if self._press and pointer.who == self._press.who:
            wandered = dist(pointer.point, self._press.point) > touch
            if wandered or pointer.phase is not Phase.MOVE:
                self._press = None

    def opens(self, now: float) -> bool:
        """True once for each press that has lasted long enough."""
        long_enough = self.held and now - self._since >= LONG_PRESS_SECONDS
        if long_enough:
            self._press = None
        return long_enough
