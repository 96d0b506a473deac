"""The exhibit's logo, from a file that may be anything."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import imagesize

from ..kiosk.settings import SettingsError

if TYPE_CHECKING:
    from pygame import Surface

LARGEST_FILE = 5_000_000  # bytes
LONGEST_SIDE = 6000  # pixels
_KEPT_SIZE = 900, 300  # No screen shows it with more pixels than these.
_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


def read_logo(name: str) -> "Surface":
    """Reading needs no display. A picture too large to decode is refused from its header."""
    import pygame

    path = Path(name)
    _check_file(path)
    try:
        if path.suffix.lower() == ".svg":
            _check_drawable(path)
            picture = pygame.image.load_sized_svg(path, _KEPT_SIZE)
        else:
            _check_sides(path)
            picture = pygame.image.load(path)
    except (pygame.error, OSError):
        raise _unreadable(path) from None
    # Designers leave clear margins, which would make the logo look small.
    visible = picture.get_bounding_rect()
    if not visible:
        raise SettingsError(f"logo {path.name} shows nothing")
    logo = pygame.Surface(visible.size, pygame.SRCALPHA)
    logo.blit(picture, (0, 0), visible)
    shrink = min(1, _KEPT_SIZE[0] / logo.width, _KEPT_SIZE[1] / logo.height)
    return pygame.transform.smoothscale(logo, [max(1, round(n * shrink)) for n in logo.size])


def _check_file(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise SettingsError(f"logo {path.name} must be a .png, .jpg or .svg file")
    try:
        size = path.stat().st_size
    except OSError as error:
        raise SettingsError(f"logo cannot be read ({error.strerror}): {path}") from None
    if not path.is_file():
        raise SettingsError(f"logo {path.name} is not a file")
    if size > LARGEST_FILE:
        most = LARGEST_FILE // 10**6
        raise SettingsError(f"logo {path.name} has over {most} MB; save a smaller copy")


def _check_drawable(path: Path) -> None:
    """SDL leaves these out in silence, and a logo would lose its name."""
    if found := re.search(rb"<(text|use|image)\b", path.read_bytes()):
        raise SettingsError(
            f"logo {path.name} has a <{found[1].decode()}>, which cannot be drawn; "
            "convert it to outlines, or save the logo as a PNG"
        )


def _check_sides(path: Path) -> None:
    with path.open("rb") as file:  # Given a name, the library would also accept an address.
        width, height = imagesize.get(file)
    if min(width, height) <= 0:
        raise _unreadable(path)
    if max(width, height) > LONGEST_SIDE:
        raise SettingsError(
            f"logo {path.name} is {width}×{height} pixels; "
            f"save a copy with no side over {LONGEST_SIDE}"
        )


def _unreadable(path: Path) -> SettingsError:
    return SettingsError(f"logo {path.name} is damaged, or is no PNG, JPEG or SVG picture")
