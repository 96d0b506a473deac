"""The menu's More: pegs, start, rules and goal."""

from functools import partial

from ..engine import PEG_LETTERS, NamedRoads, Puzzle, peg_name
from ..formats import Link
from ..player.draft import PuzzleDraft
from ..text import msgid, phrases, words
from ..ui import Box, Flex, Group, Page, Role, Space, TextSize
from ..ui.controls import Button, choice, paragraph
from ..views import Board, draw_miniature
from .base import Context
from .base.destinations import Destination, ToEditor
from .base.illustrated_scene import IllustratedScene
from .widgets import Card, cards_in, draft_choices, standing_board


class RulesScene(IllustratedScene):
    """Chooses all of the menu's puzzle but its size."""

    name = "variant"
    title = msgid("Rules and goal")
    first_focus = "variant.done"
    column_height = 530.0
    picture_height = Flex(104, 180)

    def __init__(self, context: Context, draft: PuzzleDraft) -> None:
        super().__init__(context)
        self.draft = draft

    def reopen(self, name: str, link: Link) -> Destination | None:
        return ToEditor(link.puzzle_to_edit, None) if name == "editor" else None

    def footer(self) -> list[Button]:
        return [
            Button("variant.editor", self.tr("Set a puzzle"), self.to(ToEditor(None, None))),
            Button("variant.done", self.tr("Done"), self.back, primary=True),
        ]

    def build_picture(self, page: Page, box: Box) -> None:
        standing_board(page, Board(self.draft.puzzle, self.context), box, "variant.board")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        draft = self.draft
        puzzle = draft.puzzle
        pegs, start = space.top(page.control, page.gap), space.top(page.control, page.gap)
        draft_choices(page, pegs, start, tr, draft)
        self.caption(page, space, "rules", tr("Rules (cyclic and adjacent use three pegs)"))
        boxes = space.top(page.flex(96, 116), page.gap).columns(len(NamedRoads), page.gap)
        cards_in(page, boxes, [self._card(*each) for each in words.rule_sets(tr).items()])
        self.caption(page, space, "goal", tr("Goal peg (A needs a random start)"))
        names = {name: name for name in PEG_LETTERS[: puzzle.pegs]}
        box, barred = space.top(page.control, page.gap), [] if puzzle.shuffled else ["A"]
        choice(
            page, "variant.goal", tr("Goal"), box, names, peg_name(puzzle.goal), self._aim, barred
        )
        task = phrases.task(tr, puzzle)
        paragraph(page, "variant.task", space, task, TextSize.CAPTION, role=Role.STATUS)

    def _aim(self, name: str) -> None:
        self.draft.set_goal(PEG_LETTERS.index(name))

    def _card(self, rules: NamedRoads, name: str) -> Card:
        return Card(
            f"variant.rules.{rules}",
            name,
            "",
            partial(self.draft.set_named, rules),
            partial(draw_miniature, puzzle=Puzzle.tower(3, named=rules), roads=True),
            marked=rules is self.draft.puzzle.rules.named,
            group=Group("variant.rules", self.tr("Rules")),
        )
