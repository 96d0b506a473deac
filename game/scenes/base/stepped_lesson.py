"""What every lesson shares: its steps, the stored progress, the header and the way on."""

from abc import ABC, abstractmethod
from functools import partial

from ...content.lessons.course import COURSE
from ...formats import Link
from ...ui import Page, Space
from ...ui.controls import Button, progress_bar
from ..widgets import title_bar
from .context import Context
from .destinations import to_lesson
from .scene import Numbers, Scene


class SteppedLesson(Scene, ABC):
    """A lesson that shows one step at a time, and resumes where it was left."""

    name = "lesson"
    slot = "lesson"

    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        self._place = next(n for n, lesson in enumerate(COURSE) if lesson.key == key)
        self._lesson = COURSE[self._place]
        self._total = len(self._lesson.steps)
        self._go_to(context.profile.lesson_progress.step_to_resume(key, self._total))
        self.first_focus = self.wants_focus

    @abstractmethod
    def begin_step(self) -> None:
        """Set up step `number` afresh."""

    def bookmark(self) -> Numbers:
        return {"n": self._place, "step": self.number}

    def restore(self, numbers: Numbers) -> None:
        self._go_to(min(numbers["step"], self._total - 1))

    def build_header(self, page: Page, space: Space, *, is_passed: bool) -> None:
        lesson = self._lesson
        title_bar(page, self, space, self.tr(lesson.title), Link(lesson=lesson.key))
        progress_bar(page, space.top(5, page.gap), (self.number + is_passed) / self._total)

    def pass_step(self) -> None:
        self.wants_focus = "lesson.next"
        self.profile.lesson_progress.pass_step(self._lesson.key, self.number + 1, self._total)
        if self.number + 1 == self._total:
            self.context.play_sound("win")

    def onward_button(self) -> Button:
        text = self.tr("Done")
        action = self.back
        if self.number + 1 < self._total:
            text = self.tr("Next")
            action = partial(self._go_to, self.number + 1)
        elif following := COURSE[self._place + 1 :]:
            text = self.tr("Next lesson")
            action = self.to(to_lesson(following[0].key))
        return Button("lesson.next", text, action, primary=True)

    def _go_to(self, number: int) -> None:
        self.number = number
        self.begin_step()
