"""The number of disks between a minus and a plus, with a line about the puzzle under it."""

from collections.abc import Callable
from functools import partial

from ...engine.puzzle import Puzzle, most_disks
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import Button, between, note, status
from ...ui.metrics import Flex, Gap, TextSize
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
    fewer = Button(f"{name}.fewer", tr("Fewer disks"), partial(resize, disks - 1), "minus")
    more = Button(f"{name}.larger", tr("More disks"), partial(resize, disks + 1), "plus")
    ends = fewer._replace(enabled=disks > sizes[0]), more._replace(enabled=disks < sizes[-1])
    line = Space(between(page, box, *ends, Gap.TIGHT))
    below = line.bottom(page.flex(_SUMMARY_HEIGHT))
    count = phrases.disks(tr, disks)
    status(page, f"{name}.disks", line.rest, count, TextSize.COUNT, bold=True)
    note(page, f"{name}.minimum", below, summary, TextSize.CAPTION)
