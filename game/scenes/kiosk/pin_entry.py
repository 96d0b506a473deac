"""The staff's PIN pad."""

from math import ceil

from ...ui.page import Page
from ..base.context import Context
from ..base.destinations import Kiosk
from ..base.number_pad import NumberPad
from ..base.scene import WhenIdle
from .policy import KioskPolicy

_LONGEST_PIN = 12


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
