"""The results page, and clearing it."""

from functools import partial

from ...ui.box import Box, Space
from ...ui.controls import Button, button, button_row, choice, paragraph
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize, Width
from ...ui.node import Role
from ...ui.page import Page, Shape
from ..base.scene import Numbers
from ..base.scrolling_scene import ScrollingScene
from ..widgets.cards import CARD_GAP, Card, cards_in
from ..widgets.progress_cards import daily_card, journey_card
from ..widgets.sections import sections
from .best_times import fill_best_times
from .totals import fill_totals
from .towers import fill_towers

_SIDE_WIDTH = 280
_SIDE_SHARES = 3, 2
_CARDS_HEIGHT = Flex(116, 150)
_CLEAR_WIDTH = 150
_QUESTION_HEIGHT = 300


class ResultsScene(ScrollingScene):
    """Shows the player's totals, the journey, the streak, and the towers' stars and best times."""

    name = "results"
    _asking = False
    _tab = "stars"

    def bookmark(self) -> Numbers:
        return {"times": self._tab == "times"}

    def restore(self, numbers: Numbers) -> None:
        self._tab = "times" if numbers["times"] else "stars"

    def shown(self) -> None:
        self.profile.reload()

    def title(self) -> str:
        return self.tr("Results")

    def back(self) -> None:
        if self._asking:
            self._asking = False
        else:
            super().back()

    def build(self, page: Page) -> None:
        super().build(page)
        if _has_side(page) and not self._asking:  # The side is last for Tab and screen readers.
            self._build_clear(page, Space(page.content.at_most(self.width)).bottom(page.touch))

    def build_frame(self, page: Page, space: Space) -> Box:
        super().build_frame(page, space)
        if self._asking:
            return space.rest.at_most(Width.COLUMN, _QUESTION_HEIGHT)
        if _has_side(page):
            gap = page.flex(CARD_GAP)
            side = Space(space.left(_SIDE_WIDTH, gap))
            side.bottom(page.touch, gap)
            cards_in(page, side.rest.rows(_SIDE_SHARES, gap), self._cards())
            sections(page, space, [partial(fill_totals, self.context)])
            self._build_tabs(page, space)
        return space.rest

    def fill(self, page: Page, space: Space) -> None:
        if self._asking:
            sections(page, space, [self._fill_question])
            return
        gap = page.flex(CARD_GAP)
        if not _has_side(page):
            sections(page, space, [partial(fill_totals, self.context)])
            cards_in(page, space.top(page.flex(_CARDS_HEIGHT), gap).columns(2, gap), self._cards())
            self._build_tabs(page, space)
        if self._tab == "stars":
            sections(page, space, [partial(fill_towers, self)])
        else:
            fill_best_times(page, space, self.tr, self.profile.results.by_tower())
        if not _has_side(page):
            self._build_clear(page, space.top(page.touch))

    def _cards(self) -> list[Card]:
        return [journey_card(self), daily_card(self)]

    def _build_tabs(self, page: Page, space: Space) -> None:
        tabs = {"stars": self.tr("Towers"), "times": self.tr("Best times")}
        box = space.top(page.control, page.flex(CARD_GAP))
        choice(
            page, "results.tab", self.title(), box, tabs, self._tab, partial(setattr, self, "_tab")
        )

    def _build_clear(self, page: Page, line: Box) -> None:
        some = bool(self.profile.results.by_tower() or self.profile.stars.total)
        spec = Button("results.clear", self.tr("Clear results"), self._ask, enabled=some)
        button(page, Space(line).left(_CLEAR_WIDTH), spec)

    def _fill_question(self, page: Page, space: Space) -> None:
        tr = self.tr
        question = tr(
            "Clear the towers’ stars and best times? This cannot be undone. "
            "The journey and the daily puzzles stay."
        )
        size = TextSize.SUBHEADING
        paragraph(
            page, "results.question", space, question, size, gap=Gap.SECTION, role=Role.STATUS
        )
        answers = [
            Button("results.keep", tr("Keep them"), self.back, primary=True),
            Button("results.confirm", tr("Clear"), self._clear),
        ]
        button_row(page, space.top(page.control), answers)

    def _ask(self) -> None:
        self._asking = True
        self.wants_focus = "results.keep"

    def _clear(self) -> None:
        self.profile.results.clear()
        self.profile.stars.clear()
        self._asking = False


def _has_side(page: Page) -> bool:
    return page.shape is Shape.WIDE and page.content.width >= Breakpoint.THREE_SECTIONS
