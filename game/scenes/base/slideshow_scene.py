"""A scene of several short slides."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from ...ui import Page, Role, Space, TextSize
from ...ui.controls import Button, paragraph
from .illustrated_scene import IllustratedScene
from .scene import Numbers

# A slide is a heading, and what fills the page under it.
Slide = tuple[str, Callable[[Page, Space], None]]


class SlideshowScene(IllustratedScene):
    """A scrolling scene that shows one of several slides at a time."""

    number = 0
    places: Sequence[str | None] = ()  # The first slides are set in these.
    text_size = TextSize.PROSE

    def bookmark(self) -> Numbers:
        return {"slide": self.number}

    def restore(self, numbers: Numbers) -> None:
        self.turn_to(min(numbers["slide"], len(self.slides()) - 1))

    @abstractmethod
    def slides(self) -> Sequence[Slide]: ...

    def fill(self, page: Page, space: Space) -> None:
        slides = self.slides()
        title, fill = slides[self.number]
        self.caption(page, space, "page", f"{self.number + 1} / {len(slides)}")
        write = partial(paragraph, page, f"{self.name}.heading", space, bold=True, role=Role.STATUS)
        write(title, TextSize.HEADING, page.theme.accent)
        fill(page, space)

    def footer(self) -> list[Button]:
        tr = self.tr
        number = self.number
        last = self.number + 1 == len(self.slides())
        onward = (
            (tr("Done"), self.back) if last else (tr("Next"), partial(self.turn_to, number + 1))
        )
        back = partial(self.turn_to, number - 1)
        previous = Button(f"{self.name}.previous", tr("Previous"), back, None, number > 0)
        return [previous, Button(f"{self.name}.next", *onward, primary=True)]

    def say(self, page: Page, space: Space, *texts: str, key: str = "text") -> None:
        for number, text in enumerate(texts, 1):
            paragraph(page, f"{self.name}.{key}.{number}", space, text, self.text_size)

    def told(self, title: str, *texts: str) -> Slide:
        """A slide of nothing but words."""
        return title, lambda page, space: self.say(page, space, *texts)

    def turn_to(self, number: int) -> None:
        self.number = number
        self.place = dict(enumerate(self.places)).get(number)
        self.scroller.offset = 0
