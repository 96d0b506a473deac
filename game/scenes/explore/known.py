"""Published answers, beside what the engine computes now."""

from functools import partial

from ...engine.solver import solve
from ...formats.seeds import KnownResult, known_results
from ...text import phrases
from ...text.language import msgid
from ...ui.box import Space
from ...ui.controls import Button, button, figure, paragraph
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize
from ...ui.page import Page, Shape
from ...views.miniature import draw_miniature
from ..base.context import Context
from ..base.scrolling_scene import ScrollingScene
from ..widgets.sections import sections

_TITLES = {
    "lucas": msgid("Lucas’s first tower"),
    "dudeney-8": msgid("Dudeney’s eight cheeses"),
    "dudeney-10": msgid("Dudeney’s ten cheeses"),
    "exam": msgid("A Polish school-leaving exam task"),
}
_FIGURES_HEIGHT = 52
_PICTURE_HEIGHT = Flex(104, 150)


class KnownResults(ScrollingScene):
    """Shows published minima beside the engine's."""

    name = "known"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._results = [(each, solve(each.puzzle).length) for each in known_results()]

    def title(self) -> str:
        return self.tr("Known results")

    def fill(self, page: Page, space: Space) -> None:
        across = 2 if space.rest.width >= Breakpoint.TWO_SECTIONS else 1
        picture = page.flex(_PICTURE_HEIGHT) if page.shape is Shape.WIDE else _PICTURE_HEIGHT.tight
        fills = [partial(self._fill_one, *each, picture) for each in self._results]
        sections(page, space, fills, across)

    def _fill_one(
        self, known: KnownResult, computed: int, picture_height: float, page: Page, space: Space
    ) -> None:
        tr = self.tr
        theme = page.theme
        key, puzzle, answer, source = known
        name = f"known.{key}"
        picture = space.top(picture_height, page.gap)
        with page.as_time_allows():
            draw_miniature(page, picture, puzzle)
        title = tr(_TITLES[key])
        paragraph(page, f"{name}.title", space, title, TextSize.LEAD, bold=True, gap=Gap.HAIR)
        about = f"{phrases.disks(tr, puzzle.disks)} · {phrases.pegs(tr, puzzle.pegs)}\n{source}"
        paragraph(page, f"{name}.source", space, about, TextSize.SMALL, theme.quiet, gap=Gap.SMALL)
        published, ours, play = space.top(_FIGURES_HEIGHT).columns(3, page.gap)
        figure(page, f"{name}.published", published, tr.number(answer), tr("Published"))
        colour = theme.progress if computed == answer else theme.refusal
        figure(page, f"{name}.computed", ours, tr.number(computed), tr("Computed"), colour)
        button(page, play, Button(f"{name}.play", tr("Play"), self.starter(puzzle), "play"))
