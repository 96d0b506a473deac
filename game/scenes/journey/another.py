"""The button that draws a fresh puzzle."""

from collections.abc import Iterator

from ...engine.puzzle import Puzzle
from ...journey.chapters import Chapter
from ...journey.fresh import draw
from ...journey.levels import FRESH_NAME, Level
from ...ui.controls import Button
from ..base.destinations import ToLevel
from ..base.scene import Scene

_SLICE_SECONDS = 0.01


class AnotherLevel:
    """Searches a little in each frame on behalf of a scene, and then leads it to the puzzle."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._search: Iterator[Level | None] | None = None

    def button(self, node_id: str, chapter: Chapter, unlike: Puzzle | None = None) -> Button:
        def begin() -> None:
            self._search = self._search or draw(chapter, self._scene.context.random, unlike)

        tr = self._scene.tr
        return Button(node_id, tr("Looking…") if self._search else tr(FRESH_NAME), begin)

    def cancel(self) -> None:
        self._search = None

    def update(self) -> None:
        context = self._scene.context
        while self._search:
            if level := next(self._search):
                self._search = None
                self._scene.go(ToLevel(level))
            elif context.host.now() > context.now + _SLICE_SECONDS:
                return
