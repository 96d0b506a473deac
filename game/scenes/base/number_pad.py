"""A scene that takes digits from a pad of its own, since a touch screen offers a canvas none."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial

from ...ui.box import Space
from ...ui.controls import Button, ButtonFace, buttons_in, label, status
from ...ui.metrics import Gap, TextSize, Width
from ...ui.node import Action
from ...ui.page import Page, Shape
from ...ui.theme import Colour
from ..widgets.title_bar import title_bar
from .scene import Scene

_MOST_HEIGHT = 620
_DISPLAY_HEIGHT = 120
_FIELD_HEIGHT = 60
_NOTE_HEIGHT = 40
_KEYS_SHARE = 0.45  # The keys take this part of a short screen's width.


class NumberPad(Scene, ABC):
    """A scene with a field and the keys 0 to 9."""

    name = "keypad"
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
        if not self._by_keyboard:  # After a click on a digit, Enter should mean OK.
            self.wants_focus = "keypad.ok"

    def shortcuts(self) -> Mapping[str, Action]:
        return {"backspace": self.erase} | {d: partial(self.type_digit, d) for d in "0123456789"}

    def build_pad(
        self, page: Page, title: str, shown: str, ink: Colour, note: str, ready: bool
    ) -> None:
        tr = self.tr
        theme = page.theme
        short = page.shape is Shape.SHORT
        self._by_keyboard = page.highlights.focused is not None
        space = Space(page.content.at_most(Width.BROAD if short else Width.KEYPAD, _MOST_HEIGHT))
        page.pane_round(space.rest)
        title_bar(page, self, space, title)
        keys = (
            space.right(space.rest.width * _KEYS_SHARE, Gap.LOOSE)
            if short
            else space.bottom(space.rest.height - _DISPLAY_HEIGHT - Gap.MEDIUM)
        )
        above = Space(space.rest.at_most(height=_DISPLAY_HEIGHT))
        field = above.top(_FIELD_HEIGHT, Gap.SNUG)
        page.panel(field, theme.room_edge, theme.outline)
        status(
            page,
            "keypad.value",
            field.inset(Gap.MEDIUM, Gap.TIGHT),
            shown,
            TextSize.ENTRY,
            ink,
            bold=True,
        )
        label(
            page,
            "keypad.note",
            above.top(_NOTE_HEIGHT),
            note,
            TextSize.SMALL,
            theme.quiet if ready else theme.refusal,
        )

        specs = [Button(f"keypad.{d}", d, partial(self._press, d)) for d in "1234567890"]
        specs.insert(-1, Button("keypad.erase", tr("Erase"), self.erase, "erase"))
        specs.append(Button("keypad.ok", tr("OK"), self.finish, None, ready, primary=True))
        buttons_in(page, keys.grid(4, 3, page.gap), specs, ButtonFace.ICON)
