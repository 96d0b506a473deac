"""What a scene leaves in the address, to be found again after a reload."""

import re

_NUMBER = re.compile(r"([a-z]+)([0-9]{1,20})")


class Bookmark:
    """A scene's name and a few named numbers, written like `watch-disks6-ms400`."""

    def __init__(self, name: str, /, **numbers: int) -> None:
        self.name = name
        self._numbers = {key: int(value) for key, value in numbers.items() if value}

    @classmethod
    def parse(cls, text: str) -> "Bookmark":
        """Any text will do, and what makes no sense in it is left out."""
        name, *parts = text.split("-")
        found = filter(None, map(_NUMBER.fullmatch, parts))
        return cls(name, **{match[1]: int(match[2]) for match in found})

    @property
    def is_bare(self) -> bool:
        return not self._numbers

    def with_numbers(self, **numbers: int) -> "Bookmark":
        return Bookmark(self.name, **self._numbers, **numbers)

    def number(self, key: str) -> int:
        """Zero is not written, so it is what a missing number means."""
        return self._numbers.get(key, 0)

    def __str__(self) -> str:
        return "-".join([self.name, *(f"{key}{value}" for key, value in self._numbers.items())])
