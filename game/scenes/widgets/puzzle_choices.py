"""The choices of pegs and start, which the first screen leaves to More where it has no room."""

from ...engine.rules.judge import PEG_COUNTS
from ...player.draft import PuzzleDraft
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Box
from ...ui.controls import choice
from ...ui.page import Page


def pegs_choice(page: Page, box: Box, tr: Translator, draft: PuzzleDraft) -> None:
    counts = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
    choice(page, "menu.pegs", box, counts, draft.puzzle.pegs, draft.set_pegs, name=tr("Pegs"))


def start_choice(page: Page, box: Box, tr: Translator, draft: PuzzleDraft) -> None:
    def choose(start: str) -> None:
        draft.set_random_start(start == "random")

    starts = {"tower": tr("Tower"), "random": tr("Random")}
    chosen = "random" if draft.puzzle.shuffled else "tower"
    choice(page, "menu.start", box, starts, chosen, choose, name=tr("Start"))
