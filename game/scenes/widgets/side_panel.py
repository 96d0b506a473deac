"""Room for a panel: beside the board on a wide screen, a sheet below it on a tall one."""

from ...ui import Box, Gap, Page, Shape, Space


def side_column(page: Page, space: Space, width: float) -> Space:
    """A short screen has words and buttons on a pane beside the board, and any other under it."""
    if page.shape is Shape.SHORT:
        space = Space(space.right(width, Gap.WIDE))
        page.pane_round(space.rest, Gap.TIGHT)
    return space


def split_off_panel(page: Page, is_open: object) -> tuple[Box, Box | None]:
    if not is_open:
        return page.content, None
    space = Space(page.content)
    if page.shape is Shape.TALL:
        panel = space.bottom(space.rest.height * 0.42, page.gap)
    else:
        width = min(416, max(256, space.rest.width * 0.36))
        panel = space.right(width, page.flex(Gap.SNUG, Gap.MARGIN))
    return space.rest, panel
