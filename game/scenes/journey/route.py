"""The places as stops on a line."""

from collections.abc import Callable
from functools import partial

from ...content.chapters import CHAPTERS, Chapter
from ...player.journey import Journey
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import radio
from ...ui.lines import draw_dot
from ...ui.metrics import Gap, TextSize
from ...ui.node import Group
from ...ui.page import Page

_DOT = 18
_CHOSEN_DOT = 26
_NAME_HEIGHT = 24


def route(
    page: Page,
    box: Box,
    tr: Translator,
    progress: Journey,
    shown: Chapter,
    show: Callable[[int], None],
) -> None:
    """A place whose levels are all solved has a tick."""
    theme = page.theme
    stops = box.columns(len(CHAPTERS))
    y = box.y + (box.height - _NAME_HEIGHT) / 2
    first, last = stops[0].centre[0], stops[-1].centre[0]
    page.panel(Box(first, y - 1, last - first, Gap.HAIR), theme.chosen, radius=1)
    for stop, chapter in zip(stops, CHAPTERS, strict=True):
        node_id = f"journey.chapter.{chapter.number}"
        on = chapter is shown
        solved = sum(number in progress.scores for number in chapter.level_numbers)
        is_done = solved == len(chapter.level_numbers)
        fill = theme.accent if on else theme.progress if is_done else theme.panel
        lit = on or node_id == page.highlights.hovered
        centre = stop.centre[0], y
        rim = None if on or is_done else theme.disabled
        draw_dot(page, centre, _CHOSEN_DOT if on else _DOT, fill, rim)
        if is_done:
            page.icon("check", centre, theme.on_accent, Gap.WIDE)
        name = tr(chapter.place)
        ink = theme.text if lit else theme.quiet
        cut = page.write(name, Space(stop).bottom(_NAME_HEIGHT), TextSize.CAPTION, ink, bold=on)
        spoken = f"{name}, {tr('{n} of {total}', n=solved, total=len(chapter.level_numbers))}"
        group = Group("journey.chapter", tr("Place"))
        radio(page, node_id, stop, group, spoken, partial(show, chapter.number), on).cut = cut
