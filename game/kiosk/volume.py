"""The volume that the staff chose, kept over restarts."""

from ..storage.fields import Fields
from ..storage.protocol import Storage
from ..storage.store import Store

_NAME = "volume.json"


class StaffVolume:
    """The staff's volume from 0 to 100, which holds until the settings' default is edited."""

    def __init__(self, storage: Storage, default: int) -> None:
        self._store = Store(storage)
        self._default = default
        stored = self._store.read(_NAME, self._decode)
        self.value = default if stored is None else stored

    def set(self, value: int) -> None:
        value = min(100, max(0, value))
        if value != self.value:
            self.value = value
            self._store.write(_NAME, {"volume": value, "default": self._default})

    def _decode(self, fields: Fields) -> int | None:
        volume = fields.count("volume", most=100)
        return volume if fields.count("default") == self._default else None
