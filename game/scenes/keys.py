"""The list of keys."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from ..text import msgid
from ..ui import Breakpoint, Flex, Gap, Node, Page, Role, Space, TextSize, Width
from .base import Command, commands
from .base.scrolling_scene import ScrollingScene
from .widgets import sections

_KEY_WIDTH = 124
_ROW_HEIGHT = Flex(36, 46)


class Keys(ScrollingScene):
    """Lists the keyboard's shortcuts."""

    name = "keys"
    title = msgid("Keys")
    first_focus = "keys.back"
    width = Width.TOOLBAR

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr

        def listed(every: Sequence[Command]) -> list[tuple[str, str]]:
            return [(", ".join(map(str.title, c.keys[:2])), tr(c.label)) for c in every if c.keys]

        keys = (
            ("1–5, A–E", tr("Lift or drop a disk")),
            ("← →", tr("Go from peg to peg")),
            (tr("Enter, Space"), tr("Use the marked peg or control")),
            ("Esc", tr("Put the disk back, or go back")),
            ("Tab, Shift+Tab", tr("Next or previous control")),
            *listed(commands.IN_PLAY),
            ("1 2 3 · 8 9 0", tr("The two sides of a race")),
            *listed(commands.ANYWHERE),
        )
        control = tr("Ctrl")  # Some keyboards have another word on that key.
        rows = list(enumerate(((key.replace("Ctrl", control), use) for key, use in keys), 1))
        across = 2 if space.rest.width >= Breakpoint.TWO_SECTIONS else 1
        count = ceil(len(rows) / across)
        fills = [
            partial(_fill, rows[first : first + count]) for first in range(0, len(rows), count)
        ]
        sections(page, space, fills, across)


def _fill(rows: Sequence[tuple[int, tuple[str, str]]], page: Page, space: Space) -> None:
    theme = page.theme
    size = TextSize.PROSE
    for number, (key, meaning) in rows:
        width = space.rest.width - _KEY_WIDTH - Gap.WIDE
        height = max(page.flex(_ROW_HEIGHT), page.text_height(meaning, size, width) + Gap.TIGHT)
        box = space.top(height, Gap.TIGHT)
        row = Space(box)
        cap = row.left(_KEY_WIDTH, Gap.WIDE).at_most(height=page.flex(_ROW_HEIGHT) - Gap.TIGHT)
        page.panel(cap, theme.panel, theme.outline, radius=8)
        page.write(key, cap.inset(Gap.TIGHT), TextSize.CAPTION, theme.accent, bold=True)
        page.write(meaning, row.rest, size, theme.text, align="left")
        page.add(Node(f"keys.{number}", box, Role.TEXT, f"{key}: {meaning}"))
