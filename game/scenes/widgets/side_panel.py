"""Room for a panel: beside the board on a wide screen, a sheet below it on a tall one."""

from ...ui.box import Box, Space
from ...ui.page import Page, Shape


def split_off_panel(page: Page) -> tuple[Box, Box]:
    space = Space(page.content)
    if page.shape is Shape.TALL:
        panel = space.bottom(space.rest.height * 0.42, page.gap)
    else:
        panel = space.right(min(416, max(256, space.rest.width * 0.36)), page.ease(6, 24))
    return space.rest, panel
