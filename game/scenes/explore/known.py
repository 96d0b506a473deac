"""Published answers, beside what the engine computes now."""

from ...engine.solver import solve
from ...formats.seeds import known_results
from ...text import phrases
from ...text.language import later
from ...ui.box import Space
from ...ui.controls import Button, button, figure, paragraph
from ...ui.metrics import Gap, TextSize
from ...ui.page import Page
from ..base.context import Context
from ..base.scrolling_scene import ScrollingScene

_TITLES = {
    "lucas": later("Lucas’s first tower"),
    "dudeney-8": later("Dudeney’s eight cheeses"),
    "dudeney-10": later("Dudeney’s ten cheeses"),
    "exam": later("A Polish school-leaving exam task"),
}
_FIGURES_HEIGHT = 52


class KnownResults(ScrollingScene):
    """Shows published minima beside the engine's."""

    name = "known"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._results = [(each, solve(each.puzzle).length) for each in known_results()]

    def title(self) -> str:
        return self.tr("Known results")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        theme = page.theme
        for (key, puzzle, answer, source), computed in self._results:
            name = f"known.{key}"
            space.top(page.gap)
            paragraph(
                page,
                f"{name}.title",
                space,
                tr(_TITLES[key]),
                TextSize.LEAD,
                bold=True,
                gap=Gap.HAIR,
            )
            about = f"{phrases.disks(tr, puzzle.disks)} · {phrases.pegs(tr, puzzle.pegs)}\n{source}"
            paragraph(
                page, f"{name}.source", space, about, TextSize.SMALL, theme.quiet, gap=Gap.SMALL
            )
            published, ours, play = space.top(_FIGURES_HEIGHT, 2 * page.gap).columns(3, page.gap)
            figure(page, f"{name}.published", published, tr.number(answer), tr("Published"))
            colour = theme.progress if computed == answer else theme.refusal
            figure(page, f"{name}.computed", ours, tr.number(computed), tr("Computed"), colour)
            button(page, play, Button(f"{name}.play", tr("Play"), self.starter(puzzle), "play"))
