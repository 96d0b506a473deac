"""The question before a new fresh puzzle takes the place of an unfinished one."""

from ...journey.chapters import chapter
from ...journey.levels import Level
from ...player.saved_game import SavedGame
from ...text import words
from ...ui.box import Box
from ...ui.controls import Button
from ...ui.page import Page
from ...views.miniature import draw_miniature
from ..base.context import Context
from ..base.destinations import ToLevel
from ..base.question_scene import QuestionScene
from .another import AnotherLevel


class ContinueOrAnother(QuestionScene):
    """Shows a chapter's unfinished fresh puzzle to a player who has asked for another."""

    name = "unfinished"
    first_focus = "unfinished.continue"
    picture_height = 220.0

    def __init__(self, context: Context, number: int, unfinished: SavedGame) -> None:
        super().__init__(context)
        self._chapter = chapter(number)
        self._run = unfinished.run
        self._another = AnotherLevel(self)

    def update(self, seconds: float) -> None:
        self._another.update()

    def title(self) -> str:
        return self.tr("Continue your game?")

    def text(self) -> str:
        progress = words.progress(self.tr, self._run).replace(" ", "\N{NO-BREAK SPACE}")
        return self.tr("You have not finished this puzzle: {game}.", game=progress)

    def answers(self) -> list[Button]:
        return [
            Button("unfinished.continue", self.tr("Continue"), self._continue, primary=True),
            self._another.button("unfinished.another", self._chapter, self._run.puzzle),
        ]

    def build_picture(self, page: Page, box: Box) -> None:
        draw_miniature(
            page, box, self._run.puzzle, self._run.position, numbers=self.context.numbers
        )

    def _continue(self) -> None:
        self.go(ToLevel(Level.fresh(self._chapter, self._run.puzzle)))
