"""What the lessons and Explore share: they are two tabs of one screen."""

from abc import abstractmethod

from ...text import msgid
from ...ui import Box, Gap, Page, Space
from ...ui.controls import choice
from ..widgets import Card, card_rows, grid_shape, title_bar
from .destinations import To
from .scrolling_scene import ScrollingScene

_TABS = {"lessons": To.LESSONS, "explore": To.EXPLORE}


class LearningScene(ScrollingScene):
    """A grid of cards under the two tabs."""

    slot = "learning"
    title = msgid("Learn")
    cards_across = 3

    @abstractmethod
    def cards(self) -> list[Card]: ...

    def build_frame(self, page: Page, space: Space) -> Box:
        line = Space(Space(space.rest).top(page.control))
        tabs = line.right(min(320, line.rest.width * 0.52), Gap.TIGHT)
        title_bar(page, self, line, self.tr(self.title))
        space.top(page.control, page.gap + Gap.HAIR)
        names = {"lessons": self.tr("Lessons"), "explore": self.tr("Explore")}
        # The tabs keep the ids that they were released with, as buttons of the menu.
        choice(page, "menu", self.tr(self.title), tabs, names, self.name, self._show)
        return space.rest

    def fill(self, page: Page, space: Space) -> None:
        cards = self.cards()
        card_rows(page, space, cards, *grid_shape(page, space, len(cards), self.cards_across))

    def _show(self, name: str) -> None:
        if name != self.name:
            self.go(_TABS[name])
