"""The wait while a dropped file is read."""

from ..text import phrases
from ..ui.controls import Button
from .base.context import Context
from .base.question_scene import QuestionScene


class Checking(QuestionScene):
    """Says that a dropped file is being read, which leaving it calls off."""

    name = "checking"
    first_focus = "checking.cancel"

    def __init__(self, context: Context, file_name: str) -> None:
        super().__init__(context)
        self._file_name = file_name

    def title(self) -> str:
        return self.tr("Reading the list…")

    def text(self) -> str:
        return phrases.quote(self._file_name)

    def answers(self) -> list[Button]:
        return [Button("checking.cancel", self.tr("Cancel"), self.back)]
