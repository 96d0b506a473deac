"""What the lessons and Explore share: they are two tabs of one screen."""

from abc import abstractmethod

from ...ui.box import Box, Space
from ...ui.controls import choice
from ...ui.metrics import Gap
from ...ui.page import Page
from ..widgets.cards import Card, card_grid
from ..widgets.title_bar import title_bar
from .destinations import To
from .scrolling_scene import ScrollingScene

_TABS_WIDTH = 320
_TABS_SHARE = 0.52
_TABS = {"lessons": To.LESSONS, "explore": To.EXPLORE}


class LearningScene(ScrollingScene):
    """A grid of cards under the two tabs."""

    slot = "learning"
    cards_across = 3

    @abstractmethod
    def cards(self) -> list[Card]: ...

    def title(self) -> str:
        return self.tr("Learn")

    def build_frame(self, page: Page, space: Space) -> Box:
        tr = self.tr
        line = Space(Space(space.rest).top(page.control))
        tabs = line.right(min(_TABS_WIDTH, line.rest.width * _TABS_SHARE), Gap.TIGHT)
        title_bar(page, self, line, self.title())
        space.top(page.control, page.gap + Gap.HAIR)
        names = {"lessons": tr("Lessons"), "explore": tr("Explore")}
        # The tabs keep the ids that they were released with, as buttons of the menu.
        choice(page, "menu", self.title(), tabs, names, self.name, self._show)
        return space.rest

    def fill(self, page: Page, space: Space) -> None:
        card_grid(page, space, self.cards(), self.cards_across)

    def _show(self, name: str) -> None:
        if name != self.name:
            self.go(_TABS[name])
