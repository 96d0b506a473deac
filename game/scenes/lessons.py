"""The lessons as cards. None is locked."""

from functools import partial

from ..lessons.course import LESSONS
from ..lessons.steps import Lesson, board
from ..views.miniature import draw_miniature
from ..views.piece import outline_piece
from .base.destinations import ToLesson
from .base.learning_scene import LearningScene
from .widgets.cards import Card

# Each card shows the moment that its lesson is about.
_PICTURES = {
    "rules": partial(draw_miniature, puzzle=board("BA")),
    "two-disks": partial(draw_miniature, puzzle=board("AA")),
    "largest": partial(draw_miniature, puzzle=board("BBA")),
    "one-piece": partial(draw_miniature, puzzle=board("AAAA"), decorate=outline_piece),
    "doubling": partial(draw_miniature, puzzle=board("BBBBC")),
    "first-move": partial(draw_miniature, puzzle=board("CAA")),
    "circle": partial(draw_miniature, puzzle=board("BCAAA")),
    "any-position": partial(draw_miniature, puzzle=board("CACBA")),
    "fourth-peg": partial(draw_miniature, puzzle=board("BBCCAA", "D", 4)),
}


class Lessons(LearningScene):
    """Shows the lessons with the player's progress, and marks the one to take next."""

    name = "lessons"
    first_focus = "lessons.rules"

    def cards(self) -> list[Card]:
        steps_done = self.context.profile.lesson_progress.steps_done
        due = next((each for each in LESSONS if steps_done(each.key) < len(each.steps)), None)
        return [
            self._card(number, lesson, steps_done(lesson.key))._replace(marked=lesson is due)
            for number, lesson in enumerate(LESSONS, 1)
        ]

    def _card(self, number: int, lesson: Lesson, steps: int) -> Card:
        tr = self.tr
        total = len(lesson.steps)
        title = f"{number}. {tr(lesson.title)}"
        spoken = f"{title}. {tr(lesson.about)}"
        if steps >= total:
            spoken += " · " + tr("finished")
        elif steps:
            spoken += " · " + tr("step {n} of {total}", n=steps + 1, total=total)
        action = self.to(ToLesson(lesson.key))
        card = Card(f"lessons.{lesson.key}", title, tr(lesson.about), action, _PICTURES[lesson.key])
        return card._replace(progress=steps / total, spoken=spoken)
