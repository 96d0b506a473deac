"""The list of keys."""

from ..ui.box import Space
from ..ui.metrics import Gap, TextSize
from ..ui.node import Node, Role
from ..ui.page import Page
from .base.scrolling_scene import ScrollingScene

_KEY_WIDTH = 114
_ROW_RADIUS = 8


class Keys(ScrollingScene):
    """Lists the keyboard's shortcuts."""

    name = "keys"
    first_focus = "keys.back"

    def title(self) -> str:
        return self.tr("Keys")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        theme = page.theme
        keys = (
            ("1–5, A–E", tr("Lift or drop a disk")),
            ("← →", tr("Go from peg to peg")),
            (tr("Enter, Space"), tr("Use the marked peg or control")),
            ("Esc", tr("Put the disk back, or go back")),
            ("Tab, Shift+Tab", tr("Next or previous control")),
            ("H", tr("Hint")),
            ("N", tr("Step")),
            ("U, Ctrl+Z", tr("Undo")),
            ("Y, Ctrl+Y", tr("Redo")),
            ("Shift+S", tr("Solve")),
            ("Shift+R", tr("Restart")),
            ("M", tr("Sound on or off")),
            ("Ctrl+V", tr("Open a copied link")),
            ("F11", tr("Full screen")),
            ("?", tr("This list")),
        )
        for number, (key, meaning) in enumerate(keys, 1):
            width = space.rest.width - _KEY_WIDTH - Gap.SNUG - 2 * Gap.MEDIUM
            box = space.top(page.text_height(meaning, TextSize.COMPACT, width) + 2 * Gap.SMALL)
            if number % 2:
                page.panel(box, theme.panel, radius=_ROW_RADIUS)
            row = Space(box.inset(Gap.MEDIUM, Gap.SMALL))
            cut = page.write(
                key,
                row.left(_KEY_WIDTH, Gap.SNUG),
                TextSize.COMPACT,
                theme.accent,
                bold=True,
                align="left",
            )
            cut |= page.write(meaning, row.rest, TextSize.COMPACT, theme.text, align="left")
            page.add(Node(f"keys.{number}", box, Role.TEXT, f"{key}: {meaning}", cut=cut))
