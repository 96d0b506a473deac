"""The staff's check of the touch screen."""

from ...ui import Box, Contact, DragHandler, Gap, Node, Page, Role, Space, TextSize, draw_dot
from ..base import Context, Scene
from ..widgets import title_bar

_KEPT_MARKS = 200
_MARK_SIZE = 6
_RING_RADIUS = 40


class TouchTest(Scene, DragHandler):
    """Draws a ring under each finger, so that the staff can check the panel."""

    name = "touch-test"
    for_staff = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._contacts: list[Contact] = []
        self._marks: list[tuple[float, float]] = []

    def build(self, page: Page) -> None:
        space = Space(page.content)
        title_bar(page, self, space, self.tr("Fingers down: {n}", n=len(self._contacts)))
        pad: Box = space.rest
        page.pane(pad)
        advice = self.tr("A ring should appear right under each finger.")
        page.write(advice, pad.inset(Gap.SECTION), TextSize.READING, page.theme.quiet)
        page.add(Node("touch-test.pad", pad, Role.BUTTON, self.tr("Touch test"), drag_handler=self))
        for mark in self._marks:
            draw_dot(page, mark, _MARK_SIZE, page.theme.progress)
        for contact in self._contacts:
            ring = Box(*contact.point, 0, 0).inset(-_RING_RADIUS)
            page.panel(ring, None, page.theme.accent, _RING_RADIUS, line=3)

    def press(self, contact: Contact) -> None:
        self._contacts.append(contact)
        self.move(contact)

    def move(self, contact: Contact) -> bool:
        self._marks = [*self._marks[-_KEPT_MARKS:], contact.point]
        return True

    def release(self, contact: Contact) -> None:
        self._contacts.remove(contact)

    cancel = release
