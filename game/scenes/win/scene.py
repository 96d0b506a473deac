"""What every win screen has: the solved board, the stars and a word of praise."""

from ...engine.puzzle import Puzzle
from ...text import words
from ...ui.box import Space
from ...ui.controls import heading
from ...ui.metrics import Flex, TextSize
from ...ui.page import Page
from ...views.board import Board
from ...views.reward import Reward
from ..base.context import Context
from ..base.scene import Numbers, Scene


class WinScene(Scene):
    """Plays the reward, which any press skips."""

    title_height: Flex

    def __init__(
        self, context: Context, puzzle: Puzzle, stars: int, new_disk: bool = False
    ) -> None:
        super().__init__(context)
        self.stars = stars
        self.board = Board(puzzle, context, puzzle.goal_position)
        self.reward = Reward(self.board, stars, new_disk)
        if context.reduced_motion or not stars:
            self.reward.skip()

    @property
    def celebrating(self) -> bool:
        return not self.reward.over

    def restore(self, numbers: Numbers) -> None:
        self.intercept()

    def intercept(self) -> bool:
        self.reward.skip()
        return False

    def update(self, seconds: float) -> None:
        self.reward.update(seconds)

    def build_title(self, page: Page, space: Space) -> str:
        title = words.praise(self.tr, self.stars)
        heading(
            page, "win.title", space.top(page.flex(self.title_height)), title, TextSize.WIN_TITLE
        )
        return title
