"""The staff's check of the touch screen."""

from ...ui.box import Box, Space
from ...ui.lines import draw_dot
from ...ui.metrics import Gap, TextSize
from ...ui.node import Contact, Node, Role
from ...ui.page import Page
from ..base.context import Context
from ..base.scene import Scene, WhenIdle
from ..widgets.title_bar import title_bar

_KEPT_MARKS = 200
_MARK_SIZE = 6
_RING_RADIUS = 40


class TouchTest(Scene):
    """Draws a ring under each finger, so that the staff can check the panel."""

    name = "touch-test"
    for_staff = True
    when_idle = WhenIdle.RESET

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._contacts: list[Contact] = []
        self._marks: list[tuple[float, float]] = []

    def build(self, page: Page) -> None:
        tr = self.tr
        theme = page.theme
        space = Space(page.content)
        title_bar(page, self, space, tr("Fingers down: {n}", n=len(self._contacts)))
        pad: Box = space.rest
        page.pane(pad)
        page.write(
            tr("A ring should appear right under each finger."),
            pad.inset(Gap.SECTION),
            TextSize.READING,
            theme.quiet,
        )
        page.add(Node("touch-test.pad", pad, Role.BUTTON, tr("Touch test"), drag_handler=self))
        for mark in self._marks:
            draw_dot(page, mark, _MARK_SIZE, theme.progress)
        for contact in self._contacts:
            page.panel(
                Box(*contact.point, 0, 0).inset(-_RING_RADIUS),
                None,
                theme.accent,
                _RING_RADIUS,
                line=3,
            )

    def press(self, contact: Contact) -> None:
        self._contacts.append(contact)
        self.move(contact)

    def move(self, contact: Contact) -> bool:
        self._marks = [*self._marks[-_KEPT_MARKS:], contact.point]
        return True

    def release(self, contact: Contact) -> None:
        self._contacts.remove(contact)

    cancel = release
