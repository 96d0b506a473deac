"""The exhibit's languages, where there are too many for one switch."""

from functools import partial
from math import ceil

from ...text.language import LANGUAGES
from ...ui.box import Space
from ...ui.controls import Button, button
from ...ui.metrics import Gap, Width
from ...ui.page import Page
from ..base.scene import Scene, WhenIdle
from ..widgets.title_bar import title_bar
from .policy import KioskPolicy

_MOST_BUTTON_HEIGHT = 110


class LanguagePicker(Scene):
    """Names each language on offer in itself."""

    name = "languages"
    first_focus = "languages.back"
    when_idle = WhenIdle.GO_BACK

    def build(self, page: Page) -> None:
        codes = KioskPolicy.of(self.context).settings.languages
        space = Space(page.content.at_most(Width.BROAD))
        title_bar(page, self, space, self.tr("Language"))
        rows = ceil(len(codes) / 2)
        grid = space.rest.at_most(Width.PROSE, rows * (_MOST_BUTTON_HEIGHT + Gap.WIDE))
        for box, code in zip(grid.grid(rows, 2, Gap.WIDE), codes, strict=False):
            choose = partial(self._choose, code)
            is_chosen = code == self.tr.language
            button(
                page, box, Button(f"languages.{code}", LANGUAGES[code], choose, primary=is_chosen)
            )

    def _choose(self, code: str) -> None:
        self.context.change_options(language=code)
        self.back()
