"""The board as a picture to keep."""

from collections.abc import Callable
from pathlib import Path

from pygame import Surface

from ..ui.art import Art
from ..ui.box import Box, Space
from ..ui.compositor import Compositor
from ..ui.metrics import Gap, TextSize
from ..ui.page import Page, PageTools
from ..ui.text import Typesetter
from ..ui.theme import Theme
from .board import Board
from .places import set_place, theme_in

_SIZE = (960, 600)
_SCALE = 2


def board_picture(
    board: Board,
    caption: str,
    theme: Theme,
    load_svg: Callable[[str], Surface],
    font_file: Callable[[bool], Path],
    place: str | None = None,
) -> Surface:
    """The same size and sharpness whatever the window is like."""
    pixels = _SIZE[0] * _SCALE, _SIZE[1] * _SCALE
    art = Art(load_svg, _SCALE, pixels[0] * pixels[1])
    page = Page(
        PageTools(
            art,
            Typesetter(art, font_file),
            theme_in(place, theme) if place else theme,
            Box(0, 0, *_SIZE),
        )
    )
    space = Space(page.box.inset(48, 32))
    page.write(caption, space.bottom(32, Gap.SMALL), TextSize.SUBHEADING, page.theme.quiet)
    board.build(page, space.rest, headroom=False)
    if place:
        set_place(page, place, board.geometry.plinth.y)
    backdrop = art.backdrop(pixels, theme)
    for _ in page.scenery.paint(backdrop, art, {}) if page.scenery else ():
        pass
    compositor = Compositor(backdrop.copy(), backdrop)
    compositor.paint(page.layers)
    return compositor.surface
