"""The choices of pegs and start, which the first screen leaves to More where it has no room."""

from collections.abc import Callable

from ...engine.rules.judge import PEG_COUNTS
from ...player.draft import PuzzleDraft
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Box
from ...ui.controls import choice
from ...ui.page import Page


def start_choice(
    page: Page,
    group: str,
    box: Box,
    tr: Translator,
    is_random: bool,
    choose: Callable[[bool], None],
) -> None:
    starts = {"tower": tr("Tower"), "random": tr("Random")}
    chosen = "random" if is_random else "tower"
    choice(page, group, tr("Start"), box, starts, chosen, lambda start: choose(start == "random"))


def draft_choices(page: Page, pegs: Box, start: Box, tr: Translator, draft: PuzzleDraft) -> None:
    counts = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
    choice(page, "menu.pegs", tr("Pegs"), pegs, counts, draft.puzzle.pegs, draft.set_pegs)
    start_choice(page, "menu.start", start, tr, draft.puzzle.shuffled, draft.set_random_start)
