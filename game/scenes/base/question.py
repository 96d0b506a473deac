"""A scene that asks before something is lost or paid."""

from abc import ABC, abstractmethod

from ...ui.box import Box, Space
from ...ui.controls import Button, button_row, buttons_in, heading, status
from ...ui.metrics import Flex, Gap, TextSize, Width
from ...ui.page import Page, Shape
from ..widgets.sections import padding
from ..widgets.title_bar import back_button
from .scene import Scene

_TITLE_HEIGHT = Flex(34, 48)
_LEAST_PICTURE = 40


class Question(Scene, ABC):
    """A title, a few words, perhaps a picture, and the answers."""

    picture_height = 0.0

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def answers(self) -> list[Button]: ...

    def build_picture(self, page: Page, box: Box) -> None:
        """The picture is left out where the words need the room."""

    def build(self, page: Page) -> None:
        whole = Space(page.content)
        tall = page.shape is Shape.TALL
        if tall:
            corner = Space(whole.top(page.control)).left(page.control)
        else:
            corner = Space(whole.left(page.control, page.gap)).top(page.control)
            whole.right(page.control + page.gap if page.content.width > Width.COLUMN else 0)
        back_button(page, self, corner)

        margin = padding(page)
        room = whole.rest.inset(margin, margin if tall else Gap.HAIR).at_most(Width.COLUMN)
        answers = self.answers()
        rows = len(answers) if tall else 1
        buttons_height = rows * (page.control + page.gap) - page.gap
        text = self.text()
        size = page.flex(TextSize.PROSE)
        free = room.height - buttons_height - page.flex(_TITLE_HEIGHT) - 3 * page.gap
        text_height = min(free, page.text_height(text, size, room.width) + Gap.WIDE)
        picture_height = min(self.picture_height, free - text_height)
        if picture_height < min(self.picture_height, max(_LEAST_PICTURE, self.picture_height / 3)):
            picture_height = 0

        space = Space(room.at_most(height=room.height - free + text_height + picture_height))
        page.pane_round(space.rest, margin)
        title = space.top(page.flex(_TITLE_HEIGHT), page.gap)
        heading(page, f"{self.name}.title", title, self.title(), TextSize.COUNT)
        picture = space.top(picture_height, page.gap)
        if picture_height:
            self.build_picture(page, picture)
            page.horizon = None  # The picture is on the pane, and not on the ground.
        status(page, f"{self.name}.text", space.top(text_height, page.gap), text, size)
        if tall:
            buttons_in(page, space.rest.rows(rows, page.gap), answers)
        else:
            button_row(page, space.rest, answers)
