"""A scene that takes digits from a pad of its own, since a touch screen offers a canvas none."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from ...ui import Action, Colour, Gap, Page, Shape, Space, TextSize, Width
from ...ui.controls import Button, ButtonFace, buttons_in, label, status
from ..widgets import title_bar
from .context import Context
from .scene import Scene

_DISPLAY_HEIGHT = 120
_KEYS_SHARE = 0.45  # The keys take this part of a short screen's width.


class NumberPad(Scene, ABC):
    """A scene with a field and the keys 0 to 9."""

    name = "keypad"
    first_focus = "keypad.ok"
    is_passing = True
    digits = ""
    _by_keyboard = False

    @abstractmethod
    def type_digit(self, digit: str) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    def erase(self) -> None:
        self.digits = self.digits[:-1]

    def _press(self, digit: str) -> None:
        self.type_digit(digit)
        if not self._by_keyboard:  # After a click on a digit, Enter should mean OK.
            self.wants_focus = "keypad.ok"

    def shortcuts(self) -> Mapping[str, Action]:
        return {"backspace": self.erase} | {d: partial(self.type_digit, d) for d in "0123456789"}

    def build_pad(
        self, page: Page, title: str, shown: str, ink: Colour, note: str, ready: bool
    ) -> None:
        theme = page.theme
        short = page.shape is Shape.SHORT
        self._by_keyboard = page.highlights.focused is not None
        space = Space(page.content.at_most(Width.BROAD if short else Width.KEYPAD, 620))
        page.pane_round(space.rest)
        title_bar(page, self, space, title)
        if short:
            keys = space.right(space.rest.width * _KEYS_SHARE, Gap.LOOSE)
        else:
            keys = space.bottom(space.rest.height - _DISPLAY_HEIGHT - Gap.MEDIUM)
        above = Space(space.rest.at_most(height=_DISPLAY_HEIGHT))
        field = above.top(60, Gap.SNUG)
        page.panel(field, theme.room_edge, theme.outline)
        inside = field.inset(Gap.MEDIUM, Gap.TIGHT)
        status(page, "keypad.value", inside, shown, TextSize.ENTRY, ink, bold=True)
        note_ink = theme.quiet if ready else theme.refusal
        label(page, "keypad.note", above.top(40), note, TextSize.SMALL, note_ink)

        specs = [Button(f"keypad.{d}", d, partial(self._press, d)) for d in "1234567890"]
        specs.insert(-1, Button("keypad.erase", self.tr("Erase"), self.erase, "erase"))
        specs.append(Button("keypad.ok", self.tr("OK"), self.finish, None, ready, primary=True))
        buttons_in(page, keys.grid(4, 3, page.gap), specs, ButtonFace.ICON)


class Keypad(NumberPad):
    """Asks for a whole number in a range."""

    def __init__(
        self, context: Context, title: str, value: int, within: range, accept: Callable[[int], None]
    ) -> None:
        super().__init__(context)
        self._title = title
        self._allowed = within
        self._accept = accept
        self._value = value
        self.digits = str(value)
        self._untouched = True  # The first digit typed replaces the old number.

    def build(self, page: Page) -> None:
        tr = self.tr
        shown = tr.number(int(self.digits)) if self.digits else "–"
        valid = bool(self.digits) and int(self.digits) in self._allowed
        bounds = tr(
            "From {least} to {most}", least=self._allowed[0], most=tr.number(self._allowed[-1])
        )
        ink = page.theme.quiet if self._untouched else page.theme.text
        self.build_pad(page, self._title, shown, ink, bounds, valid)

    def type_digit(self, digit: str) -> None:
        digits = str(int(("" if self._untouched else self.digits) + digit))
        if len(digits) <= len(str(self._allowed[-1])):
            self.digits = digits
            self._untouched = False

    def erase(self) -> None:
        super().erase()
        self._untouched = False

    def finish(self) -> None:
        self.back()
        if int(self.digits) != self._value:  # Accepting the same number could restart a scene.
            self._accept(int(self.digits))
