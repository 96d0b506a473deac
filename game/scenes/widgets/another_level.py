"""The button that draws a fresh puzzle."""

from collections.abc import Iterator

from ...content.chapters import Chapter
from ...content.fresh import draw
from ...content.levels import FRESH_NAME
from ...engine import Puzzle
from ...ui.controls import Button
from ..base import Scene
from ..base.destinations import ToLevel


def another_button(
    scene: Scene, node_id: str, chapter: Chapter, unlike: Puzzle | None = None
) -> Button:
    def search() -> Iterator[None]:
        level = yield from draw(chapter, scene.context.random, unlike)
        scene.go(ToLevel(level, None))

    def begin() -> None:
        scene.work = scene.work or search()

    return Button(node_id, scene.tr("Looking…") if scene.work else scene.tr(FRESH_NAME), begin)
