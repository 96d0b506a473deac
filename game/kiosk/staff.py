"""What belongs to the staff: their PIN, and the volume that they chose."""

from ..storage import Fields, Storage, Store

_FREE_TRIES = 2  # Fingers slip, so the first wrong tries cost no wait.
_FIRST_WAIT = 5.0
LONGEST_WAIT = 300.0
# Wrong tries are forgotten, so that children's guesses do not hold up the staff later.
_FORGOTTEN_AFTER = 3600.0
_NAME = "volume.json"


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


class StaffVolume:
    """The staff's volume from 0 to 100, which holds until the settings' default is edited."""

    def __init__(self, storage: Storage, default: int) -> None:
        self._store = Store(storage)
        self._default = default
        stored = self._store.read(_NAME, self._decode)
        self.value = default if stored is None else stored

    def set(self, value: int) -> int:
        value = min(100, max(0, value))
        if value != self.value:
            self.value = value
            self._store.write(_NAME, {"volume": value, "default": self._default})
        return value

    def _decode(self, fields: Fields) -> int | None:
        volume = fields.count("volume", most=100)
        return volume if fields.count("default") == self._default else None
