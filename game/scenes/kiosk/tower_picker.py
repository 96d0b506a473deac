"""The exhibit's menu: each tower with today's best time."""

from ...engine.puzzle import Puzzle
from ...text import phrases
from ...ui.box import Space
from ...ui.controls import SMALL, Button, button_background
from ...ui.node import Node, Role
from ...ui.page import Page
from ..base.destinations import Kiosk
from ..base.scrolling_scene import ScrollingScene
from .policy import KioskPolicy


class TowerPicker(ScrollingScene):
    name = "towers"
    width = 760.0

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
        tr, theme, policy = self.tr, page.theme, KioskPolicy.of(self.context)
        sizes, today = policy.sizes, policy.today
        across = min(3 if len(sizes) <= 6 else 5, max(2, int(space.rest.width // 88)))
        rows = [sizes[first : first + across] for first in range(0, len(sizes), across)]
        height = max(
            page.touch, min(130, (space.rest.height + page.gap) // len(rows) - page.gap - 1)
        )
        for row in rows:
            boxes = space.top(height, page.gap).columns(across, page.gap)
            for disks, box in zip(row, boxes, strict=False):
                node_id, best = f"towers.{disks}", policy.totals.best(today, disks)
                name, time = phrases.disks(tr, disks), "–" if best is None else tr.tenths(best)
                button_background(page, node_id, box)
                above, below = box.inset(4).at_most(height=66).rows(2)
                cut = page.write(name, above, page.ease(18, 24), theme.text, bold=True)
                cut |= page.write(time, below, page.ease(SMALL + 2, 21), theme.accent)
                action = self.starter(Puzzle.tower(disks))
                page.add(Node(node_id, box, Role.BUTTON, f"{name}: {time}", action, cut=cut))
