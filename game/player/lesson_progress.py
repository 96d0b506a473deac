"""How far the player has come in each lesson."""

from collections.abc import Mapping

from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store

_AGAIN = "/again"


class LessonProgress:
    """The stored number of steps passed in each lesson."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Mapping[str, int]] = Document(
            store, "lessons.json", {}, _decode, lambda steps: {"steps": dict(steps)}
        )

    @property
    def has_begun(self) -> bool:
        return bool(self._document.value)

    def reload(self) -> None:
        self._document.reload()

    def steps_done(self, lesson: str) -> int:
        return self._document.value.get(lesson, 0)

    def step_to_resume(self, lesson: str, total: int) -> int:
        done = self.steps_done(lesson)
        return done if done < total else self.steps_done(lesson + _AGAIN) % total

    def pass_step(self, lesson: str, steps: int, total: int) -> None:
        """A lesson that is taken again stays finished, and keeps a second count."""
        if self.steps_done(lesson) < total:
            self.reach(lesson, steps)
        else:
            self._document.change(lambda done: {**done, lesson + _AGAIN: steps % total})

    def merge(self, other: "LessonProgress") -> None:
        theirs = other._document.value.items()
        self._document.improve(
            lambda done: {**done, **{k: max(n, done.get(k, 0)) for k, n in theirs}}
        )

    def reach(self, lesson: str, steps: int) -> None:
        if steps > self.steps_done(lesson):
            self._document.change(lambda done: {**done, lesson: max(steps, done.get(lesson, 0))})


def _decode(fields: Fields) -> Mapping[str, int]:
    steps = fields.child("steps")
    return {lesson: steps.count(lesson) for lesson in steps.names()}
