"""Keeps a tap from pressing something that the player has had no time to see."""

from math import dist, inf

from .box import Point

DOUBLE_TAP_SECONDS = 0.35
COSTLY_SECONDS = 1.0  # A control that costs the player something waits this long.
DOUBLE_TAP_POINTS = 24
_LINGER_SECONDS = 1.5  # A finger is taken to stay near its last touch for this long.


class DoubleTapGuard:
    """Watches what lies under the last touch, and refuses a press there just after it changes."""

    def __init__(self) -> None:
        self.point: Point | None = None
        self._touched_at = -inf
        self._under: object = None
        self._changed_at = -inf

    def touch(self, point: Point, under: object, now: float) -> None:
        self.point = point
        self._touched_at = now
        self._under = under
        self._changed_at = -inf

    def see(self, under: object, now: float) -> None:
        """Tell it what lies at `point` on each new page."""
        if now - self._touched_at > _LINGER_SECONDS:
            self.point = None
        elif under != self._under:
            self._under = under
            self._changed_at = inf

    def shown(self, now: float) -> None:
        """A change is timed from its picture, since a new scene's first frame can be slow."""
        self._changed_at = min(self._changed_at, now)

    def renew(self, now: float) -> None:
        self._touched_at = self._changed_at = now

    def refuses(self, point: Point, now: float, *, is_costly: bool = False) -> bool:
        near = self.point is not None and dist(point, self.point) < DOUBLE_TAP_POINTS
        return near and now - self._changed_at < (
            COSTLY_SECONDS if is_costly else DOUBLE_TAP_SECONDS
        )
