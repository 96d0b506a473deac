"""A scene that is a title, a way back and a column that scrolls."""

from abc import abstractmethod

from ...ui.box import Box, Space
from ...ui.controls import Button, button_row, paragraph
from ...ui.metrics import Breakpoint, Gap, TextSize, Width
from ...ui.page import Page, Shape
from ...ui.scroll import GUTTER, Scroller
from ...views.board import Board
from ..widgets.title_bar import title_bar
from .bookmark import Bookmark
from .context import Context
from .scene import Scene

_MOST_ILLUSTRATION_HEIGHT = 360


class ScrollingScene(Scene):
    """A scene with a title bar, a column that scrolls and a row of buttons below."""

    width = Width.LIST
    least_width = 0.0  # The column reaches into the margins to be this wide.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scroller = Scroller(f"{self.name}.list")

    @property
    def bookmark(self) -> Bookmark | None:
        return Bookmark(self.name)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def fill(self, page: Page, space: Space) -> None: ...

    def footer(self) -> list[Button]:
        return []

    def build(self, page: Page) -> None:
        room: Box = page.content.at_most(self.width)
        space = Space(
            room.inset(0, page.flex(Gap.SPARE_MARGIN)) if page.shape is Shape.WIDE else room
        )
        title_bar(page, self, self.name, space, self.title())
        footer = self.footer()
        below = space.bottom(page.control, page.gap) if footer else None
        column = space.rest.inset(min(0, space.rest.width - GUTTER - self.least_width) / 2, 0)
        with self.scroller.region(page, column, self.title()) as content:
            self.fill(page, content)
        if below:
            button_row(page, below, footer)

    def caption(self, page: Page, space: Space, key: str, text: str) -> None:
        """A small heading over a group of controls."""
        space.top(page.gap)
        paragraph(
            page,
            f"{self.name}.{key}",
            space,
            text,
            TextSize.CAPTION,
            page.theme.quiet,
            gap=Gap.SNUG,
        )

    def illustrate(self, page: Page, space: Space, board: Board) -> None:
        """Fill what room is left. A board is not cropped, so it shows only if nothing scrolls."""
        if space.rest.height > Breakpoint.ILLUSTRATION:
            room = space.rest.inset(0, page.gap).at_most(height=_MOST_ILLUSTRATION_HEIGHT)
            board.build(page, room, f"{self.name}.board", headroom=False)
