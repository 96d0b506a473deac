"""A scrolling scene beside or below a board that stands in its place."""

from abc import abstractmethod

from ...ui.box import Box, Space
from ...ui.metrics import Breakpoint, Flex, Gap
from ...ui.page import Page, Shape
from ..widgets.sections import padding
from ..widgets.title_bar import title_bar
from .scrolling_scene import ScrollingScene

_COLUMN_GAP = Flex(Gap.SMALL, 36)
_MOST_COLUMN_SHARE = 0.56
_GROUND_SHARE = 0.1  # A wide screen has this much of its height below the picture.
_TABLET_PICTURE_SHARE = 0.36


class IllustratedScene(ScrollingScene):
    """Has its content on a pane beside the picture, or on the ground below it."""

    column_width = 480.0
    column_height = 640.0  # A fixed height keeps the buttons put when the content changes.
    picture_height = Flex(104, 190)  # Only an upright screen uses this height.

    @abstractmethod
    def build_picture(self, page: Page, box: Box) -> None: ...

    def build_frame(self, page: Page, space: Space) -> Box:
        if page.shape is Shape.TALL:
            title_bar(page, self, space, self.title())
            height = page.flex(self.picture_height)
            if page.box.height > Breakpoint.TABLET:
                height = max(height, space.rest.height * _TABLET_PICTURE_SHARE)
            self.build_picture(page, space.top(height, page.gap))
            return space.rest.at_most(self.column_width + 2 * Gap.MARGIN)
        margin = padding(page)
        width = min(self.column_width, space.rest.width * _MOST_COLUMN_SHARE)
        width = max(width, self.least_width + 2 * margin + Gap.MEDIUM)
        column = space.right(width, page.flex(_COLUMN_GAP)).at_most(height=self.column_height)
        title_bar(page, self, space, self.title())
        space.bottom(space.rest.height * _GROUND_SHARE)
        self.build_picture(page, space.rest)
        page.pane(column)
        return column.inset(margin)
