"""The QR code, in the middle of a game."""

from ...engine.puzzle import Puzzle
from ...ui.box import Space
from ...ui.page import Page
from ..kit.context import Context
from ..kit.scene import Scene
from ..kit.sheet import title_bar


class TakeHome(Scene):
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self._puzzle = puzzle

    def build(self, page: Page) -> None:
        space = Space(page.content.at_most(760))
        title_bar(page, self, "take-home", space, self.tr("Take it home"))
        self.context.policy.build_keepsake(page, space.rest, self.tr, self._puzzle)
