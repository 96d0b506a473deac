"""The staff's PIN, and the wait that wrong tries earn."""

_FREE_TRIES = 2  # Fingers slip, so the first wrong tries cost no wait.
_FIRST_WAIT = 5.0
LONGEST_WAIT = 300.0
# Wrong tries are forgotten, so that children's guesses do not hold up the staff later.
_FORGOTTEN_AFTER = 3600.0


class PinLock:
    """Checks the staff's PIN, and makes each wrong try wait longer on a monotonic clock."""

    def __init__(self, pin: str | None) -> None:
        self._pin = pin
        self._wrong = 0
        self._last_try = self._delay = 0.0

    def wait(self, now: float) -> float:
        """Seconds until the next try is allowed."""
        return min(self._delay, max(0.0, self._last_try + self._delay - now))

    def attempt(self, digits: str, now: float) -> bool:
        """A try that comes too soon fails even if it is right, and is not counted."""
        if self.wait(now) > 0:
            return False
        right = bool(self._pin) and digits == self._pin
        if right or now - self._last_try > _FORGOTTEN_AFTER:
            self._wrong = 0
            self._delay = 0.0
        self._last_try = now
        if not right:
            self._wrong += 1
            if self._wrong > _FREE_TRIES:
                self._delay = min(LONGEST_WAIT, self._delay * 2 or _FIRST_WAIT)
        return right
