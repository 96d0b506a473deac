"""Published answers, beside what the engine computes now."""

import tomllib
from functools import partial
from typing import Any

from ...engine import solve
from ...formats import stored_puzzle
from ...resources import seed
from ...text import msgid, phrases
from ...ui import Breakpoint, Flex, Gap, Page, Shape, Space, TextSize
from ...ui.controls import Button, button, figure, paragraph
from ...views import draw_miniature
from ..base import Context
from ..base.scrolling_scene import ScrollingScene
from ..widgets import sections

_TITLES = {
    "lucas": msgid("Lucas’s first tower"),
    "dudeney-8": msgid("Dudeney’s eight cheeses"),
    "dudeney-10": msgid("Dudeney’s ten cheeses"),
    "exam": msgid("A Polish school-leaving exam task"),
}
_PICTURE_HEIGHT = Flex(104, 150)


class KnownResults(ScrollingScene):
    """Shows published minima beside the engine's."""

    name = "known"
    title = msgid("Known results")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        towers = tomllib.loads(seed("towers.toml").read_text(encoding="utf-8"))["tower"]
        self._results = [each for each in towers if each["key"] in _TITLES]

    def fill(self, page: Page, space: Space) -> None:
        across = 2 if space.rest.width >= Breakpoint.TWO_SECTIONS else 1
        picture = page.flex(_PICTURE_HEIGHT) if page.shape is Shape.WIDE else _PICTURE_HEIGHT.tight
        fills = [partial(self._fill_one, each, picture) for each in self._results]
        sections(page, space, fills, across)

    def _fill_one(self, known: dict[str, Any], height: float, page: Page, space: Space) -> None:
        tr, theme = self.tr, page.theme
        key, answer, source = known["key"], known["moves"], known["source"]
        puzzle = stored_puzzle(known["puzzle"])
        computed = solve(puzzle).length
        name = f"known.{key}"
        picture = space.top(height, page.gap)
        with page.as_time_allows():
            draw_miniature(page, picture, puzzle)
        title = tr(_TITLES[key])
        paragraph(page, f"{name}.title", space, title, TextSize.LEAD, bold=True, gap=Gap.HAIR)
        about = f"{phrases.disks(tr, puzzle.disks)} · {phrases.pegs(tr, puzzle.pegs)}\n{source}"
        paragraph(page, f"{name}.source", space, about, TextSize.SMALL, theme.quiet, gap=Gap.SMALL)
        published, ours, play = space.top(52).columns(3, page.gap)
        figure(page, f"{name}.published", published, tr.number(answer), tr("Published"))
        colour = theme.progress if computed == answer else theme.refusal
        figure(page, f"{name}.computed", ours, tr.number(computed), tr("Computed"), colour)
        button(page, play, Button(f"{name}.play", tr("Play"), self.starter(puzzle), "play"))
