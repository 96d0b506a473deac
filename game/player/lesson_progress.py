"""How far the player has come in each lesson."""

from ..storage import Counts

_AGAIN = "/again"


class LessonProgress(Counts):
    """The stored number of steps passed in each lesson."""

    name = "lessons.json"
    key = "steps"

    def steps_done(self, lesson: str) -> int:
        return self.value.get(lesson, 0)

    def step_to_resume(self, lesson: str, total: int) -> int:
        done = self.steps_done(lesson)
        return done if done < total else self.steps_done(lesson + _AGAIN) % total

    def pass_step(self, lesson: str, steps: int, total: int) -> None:
        """A lesson that is taken again stays finished, and keeps a second count."""
        if self.steps_done(lesson) < total:
            self.add({lesson: steps})
        else:
            self.change(lambda done: {**done, lesson + _AGAIN: steps % total})
