"""A scene that is a title, a way back and content that scrolls if it must."""

from abc import ABC, abstractmethod

from ...ui import GUTTER, Box, Gap, Page, Scroller, Space, TextSize, Width
from ...ui.controls import Button, button_row, paragraph
from ..widgets import title_bar
from .context import Context
from .scene import Scene


class ScrollingScene(Scene, ABC):
    """A scene with a title bar, content that scrolls and a row of buttons below."""

    width = Width.BOARD_AND_COLUMN
    least_width = 0.0  # The content reaches into the margins to be this wide.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scroller = Scroller(f"{self.name}.list")

    def shown(self) -> None:
        self.profile.reload()  # Another window may have played meanwhile.

    def catch_up(self) -> None:
        self.profile.reload()

    @abstractmethod
    def fill(self, page: Page, space: Space) -> None:
        """Words need a card or a section behind them, since the sky is too bright low down."""

    def footer(self) -> list[Button]:
        return []

    def build(self, page: Page) -> None:
        self.build_content(page, self.build_frame(page, Space(page.content.at_most(self.width))))

    def build_frame(self, page: Page, space: Space) -> Box:
        """Builds what stays still round the content, and returns the content's room."""
        title_bar(page, self, space, self.tr(self.title))
        return space.rest

    def build_content(self, page: Page, room: Box) -> None:
        space = Space(room)
        footer = self.footer()
        below = space.bottom(page.control, page.gap) if footer else None
        column = space.rest.inset(min(0, space.rest.width - GUTTER - self.least_width) / 2, 0)
        with self.scroller.region(page, column, self.tr(self.title)) as content:
            self.fill(page, content)
        if below:
            button_row(page, below.at_most(Width.PROSE), footer)

    def caption(self, page: Page, space: Space, key: str, text: str) -> None:
        """A small heading over a group of controls."""
        size = TextSize.CAPTION
        paragraph(page, f"{self.name}.{key}", space, text, size, page.theme.quiet, gap=Gap.SNUG)
