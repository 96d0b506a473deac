"""The board as a picture to keep."""

from collections.abc import Callable
from pathlib import Path

from pygame import Surface

from ..ui import Art, Box, Compositor, Gap, Page, PageTools, Space, TextSize, Theme
from ..ui.backdrop import Backdrop
from ..ui.text import Typesetter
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
    place: str,
) -> Surface:
    """The same size and sharpness whatever the window is like."""
    pixels = _SIZE[0] * _SCALE, _SIZE[1] * _SCALE
    art = Art(load_svg, _SCALE, pixels[0] * pixels[1])
    tinted = theme_in(place, theme)
    page = Page(PageTools(art, Typesetter(art, font_file), tinted, Box(0, 0, *_SIZE)))
    space = Space(page.box.inset(48, 32))
    page.write(caption, space.bottom(32, Gap.SMALL), TextSize.SUBHEADING, page.theme.quiet)
    board.build(page, space.rest, headroom=False)
    set_place(page, place, board.geometry.plinth.y)
    backdrop = Backdrop(art, pixels, theme)
    backdrop.show(page.scenery)
    compositor = Compositor(backdrop.surface.copy(), backdrop.surface)
    compositor.paint(page.layers)
    return compositor.surface
