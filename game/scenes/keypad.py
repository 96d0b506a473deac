"""Our own keypad, since a phone offers a canvas none."""

from collections.abc import Callable, Mapping
from functools import partial

from ..ui.box import Space
from ..ui.controls import SMALL, Button, Face, button, label
from ..ui.node import Action, Role
from ..ui.page import Page, Shape
from .kit.context import Context
from .kit.scene import Scene
from .kit.sheet import title_bar


class Keypad(Scene):
    first_focus = "keypad.ok"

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
        self._title, self._least, self._most, self._accept = title, least, most, accept
        self._digits = str(value)
        self._untouched = True  # so the first digit replaces the old number

    def shortcuts(self) -> Mapping[str, Action]:
        return {"backspace": self._erase} | {d: partial(self._type, d) for d in "0123456789"}

    def build(self, page: Page) -> None:
        tr, theme, short = self.tr, page.theme, page.shape is Shape.SHORT
        space = Space(page.content.at_most(760 if short else 420, 620))
        title_bar(page, self, "keypad", space, self._title)
        keys = (
            space.right(space.rest.width * 0.45, 14)
            if short
            else space.bottom(space.rest.height - 130)
        )
        above = Space(space.rest.at_most(height=120))
        field = above.top(60, 6)
        page.panel(field, theme.room_edge, theme.outline)
        shown = tr.number(int(self._digits)) if self._digits else "–"
        ink = theme.quiet if self._untouched else theme.text
        label(page, "keypad.value", field.inset(10, 4), shown, 26, ink, bold=True, role=Role.STATUS)
        bounds = tr("From {least} to {most}", least=self._least, most=tr.number(self._most))
        label(
            page,
            "keypad.range",
            above.top(40),
            bounds,
            SMALL,
            theme.quiet if self._valid else theme.refusal,
        )

        specs = [Button(f"keypad.{d}", d, partial(self._type, d)) for d in "1234567890"]
        specs.insert(9, Button("keypad.erase", tr("Erase"), self._erase, "erase"))
        specs.append(Button("keypad.ok", tr("OK"), self._finish, None, self._valid, primary=True))
        boxes = (box for row in keys.rows(4, page.gap) for box in row.columns(3, page.gap))
        for box, spec in zip(boxes, specs, strict=True):
            button(page, box, spec, Face.ICON)

    @property
    def _valid(self) -> bool:
        return bool(self._digits) and self._least <= int(self._digits) <= self._most

    def _type(self, digit: str) -> None:
        digits = str(int(("" if self._untouched else self._digits) + digit))
        if len(digits) <= len(str(self._most)):
            self._digits, self._untouched = digits, False

    def _erase(self) -> None:
        self._digits, self._untouched = self._digits[:-1], False

    def _finish(self) -> None:
        self.back()
        self._accept(int(self._digits))
