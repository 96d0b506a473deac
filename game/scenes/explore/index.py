"""What there is to explore."""

from ...engine.puzzle import MOST_WATCHED_DISKS
from ...ui.box import Space
from ...ui.controls import entry
from ...ui.page import Page
from ..base.destinations import Destination, To, ToWatch
from ..base.scrolling_scene import ScrollingScene

_A_TOWER = ToWatch(disks=6, milliseconds=400)
_THREE_DISKS_SLOWLY = ToWatch(disks=3, milliseconds=2000, recursion=True)
_THE_LEGEND = ToWatch(MOST_WATCHED_DISKS, milliseconds=1000, legend=True)


class Explore(ScrollingScene):
    """Lists the pages about the puzzle's mathematics and history."""

    name = "explore"
    first_focus = "explore.watch"

    def title(self) -> str:
        return self.tr("Explore")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        places: list[tuple[str, str, str, Destination]] = [
            ("watch", tr("Watch a tower"), tr("From 1 to 64 disks, at any pace"), _A_TOWER),
            (
                "recursion",
                tr("Three disks, slowly"),
                tr("See the recursion at work"),
                _THREE_DISKS_SLOWLY,
            ),
            (
                "legend",
                tr("The legend’s 64 disks"),
                tr("One move a second since 1883"),
                _THE_LEGEND,
            ),
            (
                "numbers",
                tr("The numbers"),
                tr("Counts, patterns, a proof and a program"),
                To.NUMBERS,
            ),
            ("known", tr("Known results"), tr("Published answers beside ours"), To.KNOWN_RESULTS),
            ("story", tr("The story"), tr("Who made it up, and how to make your own"), To.STORY),
        ]
        for key, title, detail, destination in places:
            entry(page, f"explore.{key}", space, title, detail, self.to(destination))
