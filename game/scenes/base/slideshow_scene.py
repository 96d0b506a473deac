"""A scene of several short slides."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from ...ui.box import Space
from ...ui.controls import Button, paragraph
from ...ui.metrics import TextSize
from ...ui.node import Role
from ...ui.page import Page
from .bookmark import Bookmark
from .illustrated_scene import IllustratedScene

# A slide is a heading, and what fills the page under it.
Slide = tuple[str, Callable[[Page, Space], None]]


class SlideshowScene(IllustratedScene):
    """A scrolling scene that shows one of several slides at a time."""

    number = 0
    text_size = TextSize.PROSE

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, slide=self.number)

    def restore(self, bookmark: Bookmark) -> None:
        self.number = min(bookmark.number("slide"), len(self.slides()) - 1)

    @abstractmethod
    def slides(self) -> Sequence[Slide]: ...

    def fill(self, page: Page, space: Space) -> None:
        slides = self.slides()
        title, fill = slides[self.number]
        self.caption(page, space, "page", f"{self.number + 1} / {len(slides)}")
        paragraph(
            page,
            f"{self.name}.heading",
            space,
            title,
            TextSize.HEADING,
            page.theme.accent,
            bold=True,
            role=Role.STATUS,
        )
        fill(page, space)

    def footer(self) -> list[Button]:
        tr = self.tr
        number = self.number
        last = self.number + 1 == len(self.slides())
        onward = (tr("Done"), self.back) if last else (tr("Next"), partial(self._turn, 1))
        return [
            Button(
                f"{self.name}.previous", tr("Previous"), partial(self._turn, -1), None, number > 0
            ),
            Button(f"{self.name}.next", *onward, primary=True),
        ]

    def say(self, page: Page, space: Space, *texts: str, key: str = "text") -> None:
        for number, text in enumerate(texts, 1):
            paragraph(page, f"{self.name}.{key}.{number}", space, text, page.flex(self.text_size))

    def _turn(self, step: int) -> None:
        self.number += step
        self.scroller.offset = 0
