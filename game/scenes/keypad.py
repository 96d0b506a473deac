"""Asks for a number."""

from collections.abc import Callable

from ..ui.page import Page
from .base.context import Context
from .base.number_pad import NumberPad


class Keypad(NumberPad):
    """Asks for a whole number in a range."""

    def __init__(
        self,
        context: Context,
        title: str,
        value: int,
        least: int,
        most: int,
        accept: Callable[[int], None],
    ) -> None:
        super().__init__(context)
        self._title = title
        self._least = least
        self._most = most
        self._accept = accept
        self._value = value
        self.digits = str(value)
        self._untouched = True  # The first digit typed replaces the old number.

    def build(self, page: Page) -> None:
        tr = self.tr
        shown = tr.number(int(self.digits)) if self.digits else "–"
        valid = bool(self.digits) and self._least <= int(self.digits) <= self._most
        bounds = tr("From {least} to {most}", least=self._least, most=tr.number(self._most))
        ink = page.theme.quiet if self._untouched else page.theme.text
        self.build_pad(page, self._title, shown, ink, bounds, valid)

    def type_digit(self, digit: str) -> None:
        digits = str(int(("" if self._untouched else self.digits) + digit))
        if len(digits) <= len(str(self._most)):
            self.digits = digits
            self._untouched = False

    def erase(self) -> None:
        super().erase()
        self._untouched = False

    def finish(self) -> None:
        self.back()
        if int(self.digits) != self._value:  # Accepting the same number could restart a scene.
            self._accept(int(self.digits))
