"""The menu's More: rules and goal."""

from ..engine.position import peg_name
from ..engine.puzzle import most_disks
from ..formats.links import Link
from ..player.draft import PuzzleDraft
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, choice, paragraph
from ..ui.node import Role
from ..ui.page import Page
from ..views.board import Board
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import Destination, ToEditor
from .base.scrolling_scene import ScrollingScene


class RulesScene(ScrollingScene):
    """Chooses the rules and the goal of the menu's puzzle."""

    name = "variant"
    first_focus = "variant.done"

    def __init__(self, context: Context, draft: PuzzleDraft) -> None:
        super().__init__(context)
        self.draft = draft

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        if bookmark.name != "editor":
            return None
        if link.puzzle and link.puzzle.disks <= most_disks(link.puzzle.pegs):
            self.draft.edited = link.puzzle
        return ToEditor(self.draft)

    def title(self) -> str:
        return self.tr("Rules and goal")

    def footer(self) -> list[Button]:
        return [
            Button("variant.editor", self.tr("Set a puzzle"), self.to(ToEditor(self.draft))),
            Button("variant.done", self.tr("Done"), self.back, primary=True),
        ]

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        draft = self.draft
        puzzle = self.draft.puzzle
        self.caption(page, space, "rules", tr("Rules (cyclic and adjacent use three pegs)"))
        rules = words.rule_sets(tr)
        row = space.top(page.control, page.gap)
        choice(page, "variant.rules", row, rules, puzzle.rules, draft.set_rules, name=tr("Rules"))

        self.caption(page, space, "goal", tr("Goal peg (A needs a random start)"))
        names = [peg_name(peg) for peg in range(puzzle.pegs)]
        choice(
            page,
            "variant.goal",
            space.top(page.control, 2 * page.gap),
            {name: name for name in names},
            names[puzzle.goal],
            lambda name: draft.set_goal(names.index(name)),
            name=tr("Goal"),
            disabled=[] if puzzle.shuffled else ["A"],
        )
        paragraph(page, "variant.task", space, phrases.task(tr, puzzle), role=Role.STATUS)
        self.illustrate(page, space, Board(puzzle, self.context))
