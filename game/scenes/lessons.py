"""The list of lessons. None is locked."""

from ..lessons.course import LESSONS
from ..ui.box import Space
from ..ui.controls import entry
from ..ui.page import Page
from .base.destinations import ToLesson
from .base.scrolling_scene import ScrollingScene


class Lessons(ScrollingScene):
    """Lists the lessons with the player's progress."""

    name = "lessons"
    first_focus = "lessons.rules"

    def title(self) -> str:
        return self.tr("Lessons")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        for number, lesson in enumerate(LESSONS, 1):
            steps = self.context.profile.lesson_progress.steps_done(lesson.key)
            detail = tr(lesson.about)
            done = steps >= len(lesson.steps)
            if done:
                detail += " · " + tr("finished")
            elif steps:
                detail += " · " + tr("step {n} of {total}", n=steps + 1, total=len(lesson.steps))
            title = f"{number}. {tr(lesson.title)}"
            action = self.to(ToLesson(lesson.key))
            entry(page, f"lessons.{lesson.key}", space, title, detail, action, done=done)
