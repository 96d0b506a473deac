"""What there is to explore."""

from functools import partial

from ...content.lessons.steps import board
from ...engine.puzzle import MOST_WATCHED_DISKS, Puzzle
from ...views.golden_tower import draw_golden_tower
from ...views.miniature import draw_miniature
from ...views.piece import outline_piece
from ..base.destinations import To, ToWatch
from ..base.learning_scene import LearningScene
from ..widgets.cards import Card

_A_TOWER = ToWatch(6, 400, False, False)
_THREE_DISKS_SLOWLY = ToWatch(3, 2000, True, False)
_THE_LEGEND = ToWatch(MOST_WATCHED_DISKS, 1000, False, True)
_LUCAS_TOWER = Puzzle.tower(8)
_TEN_DISKS = Puzzle.tower(10)


class Explore(LearningScene):
    """Shows the pages about the puzzle's mathematics and history as cards."""

    name = "explore"
    first_focus = "explore.watch"

    def cards(self) -> list[Card]:
        tr = self.tr
        return [
            Card(
                "explore.watch",
                tr("Watch a tower"),
                tr("From 1 to 64 disks, at any pace"),
                self.to(_A_TOWER),
                partial(draw_miniature, puzzle=board("CCBBAA")),
            ),
            Card(
                "explore.recursion",
                tr("Three disks, slowly"),
                tr("See the recursion at work"),
                self.to(_THREE_DISKS_SLOWLY),
                partial(draw_miniature, puzzle=board("AAA"), decorate=outline_piece),
            ),
            Card(
                "explore.legend",
                tr("The legend’s 64 disks"),
                tr("One move a second since 1883"),
                self.to(_THE_LEGEND),
                partial(draw_golden_tower, won=MOST_WATCHED_DISKS),
                "temple",
            ),
            Card(
                "explore.numbers",
                tr("The numbers"),
                tr("Counts, patterns, a proof and a program"),
                self.to(To.NUMBERS),
                partial(draw_miniature, puzzle=_TEN_DISKS),
            ),
            Card(
                "explore.known",
                tr("Known results"),
                tr("Published answers beside ours"),
                self.to(To.KNOWN),
                partial(draw_miniature, puzzle=board("BBBBCCAA", "D", 4)),
            ),
            Card(
                "explore.story",
                tr("The story"),
                tr("Who made it up, and how to make your own"),
                self.to(To.STORY),
                partial(draw_miniature, puzzle=_LUCAS_TOWER),
                "paris",
            ),
        ]
