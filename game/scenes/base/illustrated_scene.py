"""A scrolling scene beside or below a board that stands in its place."""

from abc import abstractmethod

from ...ui import Box, Breakpoint, Flex, Gap, Page, Shape, Space
from ..widgets import padding, title_bar
from .scrolling_scene import ScrollingScene

_GROUND_SHARE = 0.1  # A wide screen has this much of its height below the picture.


class IllustratedScene(ScrollingScene):
    """Has its content on a pane beside the picture, or on the ground below it."""

    column_width = 480.0
    column_height = 640.0  # A fixed height keeps the buttons put when the content changes.
    picture_height = Flex(104, 190)  # Only an upright screen uses this height.

    @abstractmethod
    def build_picture(self, page: Page, box: Box) -> None: ...

    def build_frame(self, page: Page, space: Space) -> Box:
        if page.shape is Shape.TALL:
            title_bar(page, self, space, self.tr(self.title))
            height = page.flex(self.picture_height)
            if page.box.height > Breakpoint.TABLET:
                height = max(height, space.rest.height * 0.36)
            self.build_picture(page, space.top(height, page.gap))
            return space.rest.at_most(self.column_width + 2 * Gap.MARGIN)
        margin = padding(page)
        width = min(self.column_width, space.rest.width * 0.56)
        width = max(width, self.least_width + 2 * margin + Gap.MEDIUM)
        column = space.right(width, page.flex(Gap.SMALL, 36)).at_most(height=self.column_height)
        title_bar(page, self, space, self.tr(self.title))
        space.bottom(space.rest.height * _GROUND_SHARE)
        self.build_picture(page, space.rest)
        page.pane(column)
        return column.inset(margin)
