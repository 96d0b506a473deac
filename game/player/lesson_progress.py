"""How far the player has come in each lesson."""

from collections.abc import Mapping

from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store


class LessonProgress:
    """The stored number of steps passed in each lesson."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Mapping[str, int]] = Document(
            store, "lessons.json", {}, _decode, lambda steps: {"steps": dict(steps)}
        )

    @property
    def has_begun(self) -> bool:
        return bool(self._document.value)

    def steps_done(self, lesson: str) -> int:
        return self._document.value.get(lesson, 0)

    def reach(self, lesson: str, steps: int) -> None:
        if steps > self.steps_done(lesson):
            self._document.change(lambda done: {**done, lesson: max(steps, done.get(lesson, 0))})


def _decode(fields: Fields) -> Mapping[str, int]:
    steps = fields.child("steps")
    return {lesson: steps.count(lesson) for lesson in steps.names()}
