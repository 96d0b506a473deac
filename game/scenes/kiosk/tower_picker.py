"""The exhibit's menu: each tower with today's best time."""

from ...engine.puzzle import Puzzle
from ...text import phrases
from ...ui.box import Space
from ...ui.controls import Button, button_background
from ...ui.metrics import Gap, TextSize, Width
from ...ui.node import Node, Role
from ...ui.page import Page
from ..base.destinations import Kiosk
from ..base.scrolling_scene import ScrollingScene
from .policy import KioskPolicy

_LEAST_TILE_WIDTH = 88
_MOST_TILE_HEIGHT = 130
_WORDS_HEIGHT = 66


class TowerPicker(ScrollingScene):
    """Lets a visitor choose the number of disks."""

    name = "towers"
    width = Width.BROAD

    def title(self) -> str:
        return self.tr("Today’s best times")

    def footer(self) -> list[Button]:
        leave = Button("towers.leave", self.tr("Finish"), self.to(Kiosk.LEAVE))
        if not KioskPolicy.of(self.context).settings.url:
            return [leave]
        return [
            Button("towers.take-home", self.tr("Take it home"), self.to(Kiosk.TAKE_HOME)),
            leave,
        ]

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        theme = page.theme
        policy = KioskPolicy.of(self.context)
        sizes = policy.sizes
        today = policy.today
        in_two_rows = 3 if len(sizes) <= 2 * 3 else 5
        across = min(in_two_rows, max(2, int(space.rest.width // _LEAST_TILE_WIDTH)))
        rows = [sizes[first : first + across] for first in range(0, len(sizes), across)]
        height = max(
            page.touch,
            min(_MOST_TILE_HEIGHT, (space.rest.height + page.gap) // len(rows) - page.gap - 1),
        )
        for row in rows:
            boxes = space.top(height, page.gap).columns(across, page.gap)
            for disks, box in zip(row, boxes, strict=False):
                node_id = f"towers.{disks}"
                best = policy.totals.best(today, disks)
                name = phrases.disks(tr, disks)
                time = "–" if best is None else tr.tenths(best)
                button_background(page, node_id, box)
                above, below = box.inset(Gap.TIGHT).at_most(height=_WORDS_HEIGHT).rows(2)
                cut = page.write(name, above, page.flex(TextSize.TILE_TITLE), theme.text, bold=True)
                cut |= page.write(time, below, page.flex(TextSize.TILE_DETAIL), theme.accent)
                action = self.starter(Puzzle.tower(disks))
                page.add(Node(node_id, box, Role.BUTTON, f"{name}: {time}", action, cut=cut))
