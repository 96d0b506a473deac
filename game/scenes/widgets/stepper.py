"""The number of disks between a minus and a plus, with a line about the puzzle under it."""

from collections.abc import Callable
from functools import partial

from ...engine.puzzle import Puzzle, most_disks
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, label
from ...ui.metrics import Flex, Gap, TextSize
from ...ui.node import Role
from ...ui.page import Page

_SUMMARY_HEIGHT = Flex(17, 22)


def disk_stepper(
    page: Page,
    tr: Translator,
    name: str,
    box: Box,
    puzzle: Puzzle,
    summary: str,
    resize: Callable[[int], None],
    sizes: range | None = None,
) -> None:
    disks = puzzle.disks
    sizes = sizes or range(1, most_disks(puzzle.pegs, custom=puzzle.is_custom) + 1)
    line = Space(box)
    fewer = partial(resize, disks - 1)
    more = partial(resize, disks + 1)
    spec = Button(f"{name}.fewer", tr("Fewer disks"), fewer, "minus", disks > sizes[0])
    button(page, line.left(box.height, Gap.TIGHT), spec, ButtonFace.ICON)
    spec = Button(f"{name}.larger", tr("More disks"), more, "plus", disks < sizes[-1])
    button(page, line.right(box.height, Gap.TIGHT), spec, ButtonFace.ICON)
    below = line.bottom(page.flex(_SUMMARY_HEIGHT))
    count = phrases.disks(tr, disks)
    label(
        page,
        f"{name}.disks",
        line.rest,
        count,
        page.flex(TextSize.COUNT),
        bold=True,
        role=Role.STATUS,
    )
    label(page, f"{name}.minimum", below, summary, TextSize.CAPTION, page.theme.quiet)
