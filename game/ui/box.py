"""Rectangles in points, and a space that layouts cut them from."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle in points."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def at_most(self, width: float | None = None, height: float | None = None) -> "Box":
        """Shrunk about its centre."""
        spare_x = 0 if width is None else max(0, self.width - width)
        spare_y = 0 if height is None else max(0, self.height - height)
        return self.inset(spare_x / 2, spare_y / 2)

    def within(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        cuts = _divide(self.x, self.width, shares, gap)
        return [Box(x, self.y, width, self.height) for x, width in cuts]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        cuts = _divide(self.y, self.height, shares, gap)
        return [Box(self.x, y, self.width, height) for y, height in cuts]

    def grid(self, rows: int, columns: int, gap: float) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _divide(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    cuts = []
    for weight in weights:
        cuts.append((start, weight * unit))
        start += weight * unit + gap
    return cuts


class Space:
    """A box that strips are cut from, side by side, until only `rest` remains."""

    def __init__(self, box: Box) -> None:
        self.rest = box
        self.filled_to = box.y  # The last strip that was cut from the top ends here.

    def top(self, size: float, gap: float = 0) -> Box:
        x, y, width, height = self.rest
        self.rest = Box(x, y + size + gap, width, height - size - gap)
        self.filled_to = y + size
        return Box(x, y, width, size)

    def bottom(self, size: float, gap: float = 0) -> Box:
        x, y, width, height = self.rest
        self.rest = Box(x, y, width, height - size - gap)
        return Box(x, y + height - size, width, size)

    def left(self, size: float, gap: float = 0) -> Box:
        x, y, width, height = self.rest
        self.rest = Box(x + size + gap, y, width - size - gap, height)
        return Box(x, y, size, height)

    def right(self, size: float, gap: float = 0) -> Box:
        x, y, width, height = self.rest
        self.rest = Box(x, y, width - size - gap, height)
        return Box(x + width - size, y, size, height)
