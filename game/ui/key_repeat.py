"""A held key as a series of presses. Hosts report only its press and its release."""

from collections.abc import Collection

from .input import Key

_FIRST_WAIT = 0.45  # seconds
_INTERVAL = 0.11  # seconds


class KeyRepeat:
    """Repeats the last key pressed, if it is one of the chords given, until it is stopped."""

    def __init__(self, chords: Collection[str]) -> None:
        self._chords = chords
        self._held: Key | None = None
        self._due = 0.0

    def press(self, key: Key, now: float) -> None:
        self._held = key._replace(repeat=True) if key.chord in self._chords else None
        self._due = now + _FIRST_WAIT

    def stop(self) -> None:
        self._held = None

    def due(self, now: float) -> Key | None:
        """One at most, so that a slow frame does not release a burst."""
        if now < self._due:
            return None
        self._due = now + _INTERVAL
        return self._held
