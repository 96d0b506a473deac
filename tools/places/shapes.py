"""Outlines to build skylines from. Lengths are in skyline units, and y is up from the horizon."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import cos, pi, sin
from random import Random

from game.views.places import SKYLINE_WIDTH

Point = tuple[float, float]
Shape = list[Point]
Profile = list[Point]  # Each point is a half-width and a height, from the bottom up.
EDGE = SKYLINE_WIDTH / 2


def block(left: float, right: float, top: float, bottom: float = 0) -> Shape:
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def tower(x: float, *profile: Point) -> Shape:
    """An outline that is the same on both sides of x."""
    return [*((x - half, y) for half, y in profile), *((x + half, y) for half, y in profile[::-1])]


def dome(half: float, base: float, rise: float, bulge: float = 0) -> Profile:
    """With a bulge, it swells beyond its base like an onion."""
    turns = (-bulge + (pi / 2 + bulge) * step / 10 for step in range(11))
    lift = sin(bulge)
    return [(half * cos(t), base + rise * (sin(t) + lift) / (1 + lift)) for t in turns]


def spike(x: float, half: float, base: float, top: float) -> Shape:
    return tower(x, (half, base), (0, top))


def round_shape(x: float, y: float, across: float, up: float | None = None) -> Shape:
    turns = (2 * pi * step / 18 for step in range(18))
    return [(x + across * cos(t), y + (up or across) * sin(t)) for t in turns]


def arch(x: float, half: float, bottom: float, top: float) -> Shape:
    shoulder = top - half * 1.4
    return tower(x, (half, bottom), (half, shoulder), (half * 0.65, top - half * 0.55), (0, top))


def beam(start: Point, end: Point, half: float) -> Shape:
    (x, y), (to_x, to_y) = start, end
    length = ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5
    dx, dy = (y - to_y) / length * half, (to_x - x) / length * half
    return [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)]


def eaves(half: float, y: float, reach: float, upper: float, rise: float) -> Profile:
    """A roof whose corners sweep upwards, between a storey and the narrower one above it."""
    tip = half + reach
    curve = [(tip, y + rise * 0.75), (tip - reach * 0.6, y + rise * 0.45), (half, y + rise * 0.6)]
    return [(half, y), (half + reach * 0.6, y + rise * 0.1), *curve, (upper, y + rise)]


def hill(x: float, half: float, height: float, roundness: float = 1) -> Shape:
    shares = (step / 14 - 1 for step in range(29))
    return [(x + half * s, height * ((1 + cos(pi * s)) / 2) ** (1 / roundness)) for s in shares]


def tree(x: float, height: float, random: Random) -> list[Shape]:
    crowns = [(0.0, 0.68), (-0.3, 0.45), (0.3, 0.48)]
    return [
        block(x - 0.6, x + 0.6, height / 2),
        *(
            round_shape(x + dx * height, up * height, height * random.uniform(0.26, 0.33))
            for dx, up in crowns
        ),
    ]


def lots(random: Random, least: float, most: float) -> Iterator[tuple[float, float]]:
    """The middle and the half-width of each building in a row across the whole skyline."""
    x = -EDGE
    while x < EDGE:
        half = random.uniform(least, most) / 2
        yield x + half, half + 0.2
        x += 2 * half


def row(
    random: Random, least: float, most: float, build: Callable[[float, float], list[Shape]]
) -> list[Shape]:
    return [shape for x, half in lots(random, least, most) for shape in build(x, half)]


def windows(random: Random, count: int, low: float, high: float) -> list[Shape]:
    places = ((random.uniform(-EDGE, EDGE), random.uniform(low, high)) for _ in range(count))
    return [block(round(x), round(x) + 1.1, round(y) + 1.9, round(y)) for x, y in places]


def path(shapes: Iterable[Shape]) -> str:
    """All wind the same way, or SVG would cut a hole where two overlap."""
    written = []
    for shape in shapes:
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*shape, shape[0]]))
        tenths = [(round(x * 10), round(-y * 10)) for x, y in (shape if area > 0 else shape[::-1])]
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(tenths) if a != b]
        numbers = " ".join(f"{value / 10:g}" for step in (tenths[0], *steps) for value in step)
        first_x, first_y, rest = numbers.split(" ", 2)
        written.append(f"M{first_x} {first_y}l{rest}z".replace(" -", "-"))
    return "".join(written)
