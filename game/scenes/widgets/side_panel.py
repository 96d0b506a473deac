"""Room for a panel: beside the board on a wide screen, a sheet below it on a tall one."""

from ...ui.box import Box, Space
from ...ui.metrics import Flex, Gap
from ...ui.page import Page, Shape

_HEIGHT_SHARE = 0.42
_WIDTH_SHARE = 0.36
_LEAST_WIDTH = 256
_MOST_WIDTH = 416
_GAP = Flex(Gap.SNUG, Gap.MARGIN)


def split_off_panel(page: Page, is_open: object) -> tuple[Box, Box | None]:
    if not is_open:
        return page.content, None
    space = Space(page.content)
    if page.shape is Shape.TALL:
        panel = space.bottom(space.rest.height * _HEIGHT_SHARE, page.gap)
    else:
        width = min(_MOST_WIDTH, max(_LEAST_WIDTH, space.rest.width * _WIDTH_SHARE))
        panel = space.right(width, page.flex(_GAP))
    return space.rest, panel
