"""The QR code, in the middle of a game."""

from ...engine.puzzle import Puzzle
from ...ui.box import Space
from ...ui.metrics import Width
from ...ui.page import Page
from ..base.context import Context
from ..base.scene import Scene
from ..widgets.title_bar import title_bar


class TakeHome(Scene):
    """Shows a QR code that opens the puzzle on the visitor's phone."""

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self._puzzle = puzzle

    def build(self, page: Page) -> None:
        space = Space(page.content.at_most(Width.BROAD))
        title_bar(page, self, "take-home", space, self.tr("Take it home"))
        self.context.policy.build_take_home(page, space.rest, self.tr, self._puzzle)
