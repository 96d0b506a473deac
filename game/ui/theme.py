"""Colours by role."""

from functools import lru_cache
from typing import NamedTuple

Colour = str  # A colour is `#rrggbb`, which pygame and SVG both read.


class Theme(NamedTuple):
    """The colour of each role, which by default is that of the dark theme."""

    room: Colour = "#21404d"
    room_edge: Colour = "#0b161d"
    panel: Colour = "#1c303b"
    outline: Colour = "#314955"
    chosen: Colour = "#3d5866"
    text: Colour = "#f6eedd"
    quiet: Colour = "#a3b4bd"
    disabled: Colour = "#667b86"
    accent: Colour = "#f0bd5c"
    on_accent: Colour = "#21180a"
    progress: Colour = "#62cfa4"
    refusal: Colour = "#ff8672"
    outlined_disks: bool = False  # Pale disks would vanish against a pale room.
    road: Colour = "#7fd0ec"
    shows_places: bool = True  # High contrast needs a plain room.
    gold: Colour = "#f0bd5c"  # The accent changes with the theme, and gold does not.


DARK = Theme()
LIGHT = Theme(
    room="#ffffff",
    room_edge="#e9eef1",
    panel="#ffffff",
    outline="#44565f",
    chosen="#c9d8df",
    text="#0b161d",
    quiet="#2f414b",
    disabled="#7b8a92",
    accent="#0a4383",
    on_accent="#ffffff",
    progress="#00552f",
    refusal="#931806",
    outlined_disks=True,
    road="#0a4383",
    shows_places=False,
    gold="#7a4e00",
)


def channels(colour: Colour) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=512)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def contrast(first: Colour, second: Colour) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    levels = (value / 255 for value in channels(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
