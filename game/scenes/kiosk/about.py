"""What is going on: the legend, the trick, the doubling, and the museum's own words."""

from collections.abc import Sequence

from ...engine import Position, Puzzle
from ...text import msgid
from ...ui import Box, Flex, Gap, Node, Page, Role, Shape, Space, TextSize, Width
from ...ui.controls import label
from ...views import Board, draw_golden_tower, draw_miniature
from ...views.doubling import draw_doubling, in_words, legend_time
from ..base import Context
from ..base.slideshow_scene import Slide, SlideshowScene
from ..widgets import standing_board
from .policy import KioskPolicy

_LEGEND, _TRICK, _DOUBLING = range(3)
_TRICK_TOWER = Puzzle.tower(4)
_TRICK_POSITIONS = "BBBA", "BBBC", "CCCC"
_STEP_NUMBER_WIDTH = 22


class About(SlideshowScene):
    """Explains the puzzle to a visitor in a few pictures."""

    name = "about"
    title = msgid("What is going on?")
    first_focus = "about.next"
    places = ("temple",)
    text_size = Flex(TextSize.SMALL, TextSize.ENTRY)
    column_width = 420.0
    column_height = 460.0
    picture_height = Flex(110, 240)

    def __init__(self, context: Context, disks: int, at_doubling: bool) -> None:
        super().__init__(context)
        self._policy = KioskPolicy.of(context)
        self._disks = disks
        self.turn_to(_DOUBLING if at_doubling else _LEGEND)

    def slides(self) -> Sequence[Slide]:
        tr = self.tr
        legend = (
            tr(
                "In a temple, the tale goes, priests are moving 64 golden disks. "
                "With their last move the world will end."
            ),
            tr("The mathematician Édouard Lucas made it up in 1883, to go with his new toy."),
        )
        trick = (
            tr("1. Move all the smaller disks aside."),
            tr("2. Move the largest disk across."),
            tr("3. Move the smaller ones on top."),
            tr("And how do you move the smaller ones? By the same trick! That is recursion."),
        )
        doubling = (
            tr(
                "The smaller disks are moved twice, and the largest once. "
                "So each new disk doubles the moves, and adds one."
            ),
            tr(
                "At one move a second, 64 disks take about {time}. "
                "The universe is not yet 14 billion years old.",
                time=legend_time(tr),
            ),
        )
        slides = [
            self.told(tr("The legend"), *legend),
            self.told(tr("The trick"), *trick),
            self.told(tr("The doubling"), *doubling),
        ]
        settings = self._policy.settings
        if about := settings.text_in(settings.about, tr.language):
            slides.append(self.told(self._policy.title(tr), *about.split("\n\n")))
        return slides

    def build_picture(self, page: Page, box: Box) -> None:
        page.horizon = box.bottom
        if self.number == _LEGEND:
            draw_golden_tower(page, box)
        elif self.number == _TRICK:
            self._build_trick(page, box)
        elif self.number == _DOUBLING:
            pane = box.at_most(Width.CHART, 340)
            page.pane(pane)
            draw_doubling(page, pane.inset(page.flex(Gap.IN_PANE), Gap.SMALL), self.tr, self._disks)
            page.add(Node("about.doubling", pane, Role.IMAGE, in_words(self.tr, self._disks)))
        elif logo := self._policy.logo:
            room = box.at_most(Width.SUMMARY, page.flex(70, 150))
            logo.build(page, room, self._policy.title(self.tr))
        else:
            standing_board(
                page, Board(Puzzle.tower(5), self.context), box, "about.board", goal=False
            )

    def _build_trick(self, page: Page, box: Box) -> None:
        tall = page.shape is Shape.TALL
        boxes = box.columns(3, page.gap) if tall else box.at_most(Width.SUMMARY).rows(3, page.gap)
        for number, (each, position) in enumerate(zip(boxes, _TRICK_POSITIONS, strict=True), 1):
            card = each.at_most(height=each.width)
            page.pane(card)
            space = Space(card.inset(Gap.SNUG))
            corner = space.top(_STEP_NUMBER_WIDTH) if tall else space.left(_STEP_NUMBER_WIDTH)
            ink = page.theme.accent
            label(page, f"about.step.{number}", corner, str(number), TextSize.LEAD, ink, bold=True)
            draw_miniature(page, space.rest, _TRICK_TOWER, Position.parse(position))
