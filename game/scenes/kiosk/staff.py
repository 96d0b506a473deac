"""What the staff reach with the PIN."""

from functools import partial
from math import ceil

from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, label, paragraph, table_row
from ...ui.lines import draw_dot
from ...ui.metrics import Gap, TextSize, Width
from ...ui.node import Contact, Node, Role
from ...ui.page import Page
from ..base.context import Context
from ..base.destinations import Kiosk
from ..base.number_pad import NumberPad
from ..base.scene import Scene, WhenIdle
from ..base.scrolling_scene import ScrollingScene
from ..widgets.sections import sections
from ..widgets.title_bar import title_bar
from .policy import KioskPolicy

_LONGEST_PIN = 12
_VOLUME_STEP = 10
_KEPT_MARKS = 200
_TITLES_HEIGHT = 34
_ROW_HEIGHT = 32
_MARK_SIZE = 6
_RING_RADIUS = 40


class PinEntry(NumberPad):
    """Asks for the staff's PIN."""

    for_staff = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lock = KioskPolicy.of(context).lock
        assert lock, "with no PIN there is no way here"
        self._lock = lock
        self._wait = 0
        self._wrong = False

    @property
    def when_idle(self) -> WhenIdle:
        return WhenIdle.GO_BACK

    def update(self, seconds: float) -> None:
        if (wait := ceil(self._lock.wait(self.context.now))) != self._wait:
            self._wait = wait
            self.stale = True

    def build(self, page: Page) -> None:
        tr = self.tr
        note = tr("Wrong PIN.") if self._wrong else tr("For staff only.")
        if self._wait:
            note = tr("Wrong PIN. Wait {n} s.", n=self._wait)
        self.build_pad(
            page, tr("PIN"), "●" * len(self.digits), page.theme.text, note, not self._wait
        )

    def type_digit(self, digit: str) -> None:
        self.digits = (self.digits + digit)[:_LONGEST_PIN]

    def finish(self) -> None:
        self._wrong = not self._lock.attempt(self.digits, self.context.now)
        self.digits = ""
        if not self._wrong:
            self.go(Kiosk.STAFF)


class Staff(ScrollingScene):
    """Shows the staff today's totals, the volume and the way out."""

    name = "staff"
    width = Width.LIST
    for_staff = True

    def title(self) -> str:
        return self.tr("Staff")

    def back(self) -> None:
        self.go(Kiosk.LEAVE)

    def footer(self) -> list[Button]:
        return [
            Button("staff.touch-test", self.tr("Touch test"), self.to(Kiosk.TOUCH_TEST)),
            Button("staff.quit", self.tr("Quit the exhibit"), self.to(Kiosk.QUIT)),
        ]

    def fill(self, page: Page, space: Space) -> None:
        sections(page, space, [self._fill_today])

    def _fill_today(self, page: Page, space: Space) -> None:
        tr = self.tr
        policy = KioskPolicy.of(self.context)
        volume = policy.volume.value
        row = Space(space.top(page.control, page.gap))
        lower, higher = (partial(self._set_volume, volume + s * _VOLUME_STEP) for s in (-1, 1))
        button(
            page,
            row.left(page.control),
            Button("staff.quieter", tr("Quieter"), lower, "minus", volume > 0),
            ButtonFace.ICON,
        )
        button(
            page,
            row.right(page.control),
            Button("staff.louder", tr("Louder"), higher, "plus", volume < 100),
            ButtonFace.ICON,
        )
        label(page, "staff.volume", row.rest, tr("Volume: {n} of 100", n=volume), TextSize.LEAD)

        day = policy.totals.summary(policy.today)
        visits = tr("Visits today: {n}", n=tr.number(day.visits))
        paragraph(page, "staff.visits", space, visits, bold=True, gap=Gap.HAIR)
        titles = (tr("Disks"), tr("Begun"), tr("Solved"), tr("Median time"))
        table_row(page, "staff.titles", space.top(_TITLES_HEIGHT), titles)
        for disks, begun, solved, median in day.towers:
            cells = (*map(str, (disks, begun, solved)), "–" if median is None else tr.clock(median))
            table_row(page, f"staff.row.{disks}", space.top(_ROW_HEIGHT, Gap.ROW), cells, titles)
        if not policy.totals.saving:
            warning = tr("The disk cannot be written, so the totals will be lost at a restart.")
            paragraph(page, "staff.warning", space, warning, TextSize.CAPTION, page.theme.refusal)

    def _set_volume(self, volume: int) -> None:
        volume = min(100, max(0, volume))
        KioskPolicy.of(self.context).volume.set(volume)
        self.context.sounds.volume = volume / 100
        self.context.sounds.play("land-3")


class TouchTest(Scene):
    """Draws a ring under each finger, so that the staff can check the panel."""

    for_staff = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._contacts: list[Contact] = []
        self._marks: list[tuple[float, float]] = []

    def build(self, page: Page) -> None:
        tr = self.tr
        theme = page.theme
        space = Space(page.content)
        title_bar(page, self, "touch-test", space, tr("Fingers down: {n}", n=len(self._contacts)))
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
