"""The number of disks between a minus and a plus, with a line about the puzzle under it."""

from collections.abc import Callable
from functools import partial

from ...engine.puzzle import Puzzle, most_disks
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import SMALL, Button, ButtonFace, button, label
from ...ui.node import Role
from ...ui.page import Page


def disk_stepper(
    page: Page,
    tr: Translator,
    name: str,
    box: Box,
    puzzle: Puzzle,
    summary: str,
    resize: Callable[[int], None],
) -> None:
    disks, line = puzzle.disks, Space(box)
    fewer, more = partial(resize, disks - 1), partial(resize, disks + 1)
    spec = Button(f"{name}.fewer", tr("Fewer disks"), fewer, "minus", disks > 1)
    button(page, line.left(box.height, 4), spec, ButtonFace.ICON)
    spec = Button(f"{name}.larger", tr("More disks"), more, "plus", disks < most_disks(puzzle.pegs))
    button(page, line.right(box.height, 4), spec, ButtonFace.ICON)
    below, count = line.bottom(page.ease(17, 22)), phrases.disks(tr, disks)
    label(page, f"{name}.disks", line.rest, count, page.ease(22, 27), bold=True, role=Role.STATUS)
    label(page, f"{name}.minimum", below, summary, SMALL + 1, page.theme.quiet)
