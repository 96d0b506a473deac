"""Setting a puzzle: any position, pegs, rules and goal."""

from dataclasses import replace
from functools import partial

from ..engine.position import PEG_LETTERS, Move, Position
from ..engine.puzzle import Puzzle, most_disks
from ..engine.rule_set import PEG_COUNTS, RuleSet
from ..engine.rules import Rules
from ..formats.links import Link
from ..player.draft import PuzzleDraft
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, button_row, choice, label
from ..ui.input import Key
from ..ui.metrics import Flex, Gap, TextSize, Width
from ..ui.node import Role
from ..ui.page import Page, Shape
from ..views.editor_board import EditorBoard
from .base.bookmark import Bookmark
from .base.context import Context
from .base.scene import Scene
from .widgets.stepper import disk_stepper
from .widgets.title_bar import title_bar

_COLUMN_SHARE = 0.48
_COLUMN_GAP = Flex(Gap.MEDIUM, 40)
_STATUS_HEIGHT = Flex(36, 50)


class Editor(Scene):
    """Lets the player put any disk on any peg, and play or share the puzzle."""

    name = "editor"
    first_focus = "peg.A"

    def __init__(self, context: Context, draft: PuzzleDraft) -> None:
        super().__init__(context)
        self._draft = draft
        self._set(replace(draft.edited or draft.puzzle, shuffled=False))

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    @property
    def link(self) -> Link:
        return Link(self.puzzle)

    def key(self, key: Key) -> bool:
        return self.board.key(key)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def build(self, page: Page) -> None:
        tr = self.tr
        puzzle = self.puzzle
        row = page.control
        gap = page.gap
        height = 5 * (row + gap) - gap
        space = Space(page.content.at_most(Width.BOARD_AND_COLUMN))
        if page.shape is Shape.TALL:
            controls = space.bottom(height, Gap.HAIR).at_most(Width.COLUMN)
        else:
            width = min(Width.SIDE_COLUMN, space.rest.width * _COLUMN_SHARE)
            controls = space.right(width, page.flex(_COLUMN_GAP))
        title_bar(page, self, "editor", space, tr("Set a puzzle"))
        status = space.bottom(page.flex(_STATUS_HEIGHT))
        self.board.build(page, space.rest)
        text = self.board.remark() or self._status()
        label(
            page,
            "editor.status",
            status,
            text,
            page.flex(TextSize.NARROW_STATUS),
            page.theme.quiet,
            role=Role.STATUS,
        )

        size, pegs, rules, goal, actions = controls.at_most(height=height).rows(5, gap)
        playable = puzzle.is_playable
        minimum = (
            words.minimum(tr, self.context.solver(puzzle)) if playable else tr("Already solved")
        )
        disk_stepper(page, tr, "editor", size, puzzle, minimum, self._set_disks)
        counts = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
        choice(page, "editor.pegs", pegs, counts, puzzle.pegs, self._set_pegs, name=tr("Pegs"))
        choice(
            page,
            "editor.rules",
            rules,
            words.rule_sets(tr),
            puzzle.rules,
            self._set_rules,
            name=tr("Rules"),
        )
        names = PEG_LETTERS[: puzzle.pegs]
        goals = {name: tr("to {peg}", peg=name) for name in names}
        choice(
            page, "editor.goal", goal, goals, names[puzzle.goal], self._set_goal, name=tr("Goal")
        )
        copy = partial(self.context.host.copy, self.context.address_of(Link(puzzle)))
        buttons = [
            Button("editor.copy", tr("Copy link"), copy, None, playable),
            Button("editor.play", tr("Play"), self.starter(puzzle), None, playable, primary=True),
        ]
        button_row(page, actions, buttons)

    def _set(self, puzzle: Puzzle) -> None:
        self._draft.edited = puzzle
        self._dropped: Move | None = None
        self.puzzle = puzzle
        self.board = EditorBoard(puzzle, self.context, self._move)

    def _move(self, move: Move) -> None:
        self.context.play_sound(f"land-{move.disk}")
        self._set(replace(self.puzzle, start=self.puzzle.start.after(move)))
        self._dropped = move

    def _status(self) -> str:
        if move := self._dropped:
            return self.tr(
                "Disk {disk} moved from {source} to {target}.", **phrases.move_fields(move)
            )
        return self.tr("Drag any disk to any peg.")

    def _set_disks(self, disks: int) -> None:
        self._set(replace(self.puzzle, start=Position([*self.puzzle.start, 0][:disks])))

    def _set_pegs(self, pegs: int) -> None:
        self._set_rule_set(self.puzzle.rule_set.with_pegs(pegs))

    def _set_rules(self, rules: Rules) -> None:
        self._set_rule_set(self.puzzle.rule_set.with_rules(rules))

    def _set_rule_set(self, rule_set: RuleSet) -> None:
        old = self.puzzle
        last = rule_set.pegs - 1
        start = Position(min(peg, last) for peg in old.start[: most_disks(rule_set.pegs)])
        # A goal on the last peg stays on the last peg.
        goal = old.goal if old.goal < min(last, old.pegs - 1) else last
        self._set(Puzzle(start, rule_set.pegs, rule_set.rules, goal))

    def _set_goal(self, name: str) -> None:
        self._set(replace(self.puzzle, goal=PEG_LETTERS.index(name)))
