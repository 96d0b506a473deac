"""What there is to explore."""

from ...engine import MOST_WATCHED_DISKS
from ...views import Picture, draw_golden_tower, miniature
from ...views.lesson_board import outline_piece
from ..base.destinations import Destination, To, ToWatch
from ..base.learning_scene import LearningScene
from ..widgets import Card

_SLOWLY = {"disks": 3, "ms": 2000, "calls": True}
_LEGEND = {"disks": MOST_WATCHED_DISKS, "ms": 1000, "legend": True}
# Each card has where it leads, its picture and the place behind that.
_PAGES: dict[str, tuple[Destination, Picture, str | None]] = {
    "watch": (ToWatch({"disks": 6, "ms": 400}), miniature("CCBBAA"), None),
    "recursion": (ToWatch(_SLOWLY), miniature("AAA", decorate=outline_piece), None),
    "legend": (ToWatch(_LEGEND), draw_golden_tower, "temple"),
    "numbers": (To.NUMBERS, miniature("A" * 10), None),
    "known": (To.KNOWN, miniature("BBBBCCAA", pegs=4), None),
    "story": (To.STORY, miniature("A" * 8), "paris"),
}


class Explore(LearningScene):
    """Shows the pages about the puzzle's mathematics and history as cards."""

    name = "explore"
    first_focus = "explore.watch"

    def cards(self) -> list[Card]:
        tr = self.tr
        words = {
            "watch": (tr("Watch a tower"), tr("From 1 to 64 disks, at any pace")),
            "recursion": (tr("Three disks, slowly"), tr("See the recursion at work")),
            "legend": (tr("The legend’s 64 disks"), tr("One move a second since 1883")),
            "numbers": (tr("The numbers"), tr("Counts, patterns, a proof and a program")),
            "known": (tr("Known results"), tr("Published answers beside ours")),
            "story": (tr("The story"), tr("Who made it up, and how to make your own")),
        }
        return [
            Card(f"explore.{key}", *words[key], self.to(destination), picture, place)
            for key, (destination, picture, place) in _PAGES.items()
        ]
