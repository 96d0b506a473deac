"""The staff's PIN pad."""

from math import ceil

from ...ui import Page
from ..base import Context, WhenIdle
from ..base.number_pad import NumberPad
from .policy import KioskPolicy
from .staff import Staff

_LONGEST_PIN = 12


class PinEntry(NumberPad):
    """Asks for the staff's PIN."""

    for_staff = True
    when_idle = WhenIdle.GO_BACK

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lock = KioskPolicy.of(context).lock
        assert lock, "with no PIN there is no way here"
        self._lock = lock
        self._wrong = False

    def watched(self) -> int:
        return ceil(self._lock.wait(self.context.now))

    def build(self, page: Page) -> None:
        tr = self.tr
        note = tr("Wrong PIN.") if self._wrong else tr("For staff only.")
        if wait := self.watched():
            note = tr("Wrong PIN. Wait {n} s.", n=wait)
        self.build_pad(page, tr("PIN"), "●" * len(self.digits), page.theme.text, note, not wait)

    def type_digit(self, digit: str) -> None:
        self.digits = (self.digits + digit)[:_LONGEST_PIN]

    def finish(self) -> None:
        self._wrong = not self._lock.attempt(self.digits, self.context.now)
        self.digits = ""
        if not self._wrong:
            self.go(Staff)
