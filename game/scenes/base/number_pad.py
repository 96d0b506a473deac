"""A scene that takes digits from a pad of its own, since a touch screen offers a canvas none."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial

from ...ui.box import Space
from ...ui.controls import SMALL, Button, ButtonFace, button, label
from ...ui.node import Action, Role
from ...ui.page import Page, Shape
from ...ui.theme import Colour
from ..widgets.title_bar import title_bar
from .scene import Scene


class NumberPad(Scene):
    first_focus = "keypad.ok"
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
        if not self._by_keyboard:  # so that Enter after clicks means OK
            self.wants_focus = "keypad.ok"

    def shortcuts(self) -> Mapping[str, Action]:
        return {"backspace": self.erase} | {d: partial(self.type_digit, d) for d in "0123456789"}

    def build_pad(
        self, page: Page, title: str, shown: str, ink: Colour, note: str, ready: bool
    ) -> None:
        tr, theme, short = self.tr, page.theme, page.shape is Shape.SHORT
        self._by_keyboard = page.highlights.focused is not None
        space = Space(page.content.at_most(760 if short else 420, 620))
        title_bar(page, self, "keypad", space, title)
        keys = (
            space.right(space.rest.width * 0.45, 14)
            if short
            else space.bottom(space.rest.height - 130)
        )
        above = Space(space.rest.at_most(height=120))
        field = above.top(60, 6)
        page.panel(field, theme.room_edge, theme.outline)
        label(page, "keypad.value", field.inset(10, 4), shown, 26, ink, bold=True, role=Role.STATUS)
        label(
            page, "keypad.note", above.top(40), note, SMALL, theme.quiet if ready else theme.refusal
        )

        specs = [Button(f"keypad.{d}", d, partial(self._press, d)) for d in "1234567890"]
        specs.insert(9, Button("keypad.erase", tr("Erase"), self.erase, "erase"))
        specs.append(Button("keypad.ok", tr("OK"), self.finish, None, ready, primary=True))
        boxes = (box for row in keys.rows(4, page.gap) for box in row.columns(3, page.gap))
        for box, spec in zip(boxes, specs, strict=True):
            button(page, box, spec, ButtonFace.ICON)
