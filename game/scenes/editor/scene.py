"""The editor: any start and goal, pegs, heights, roads and colours."""

from dataclasses import replace

from ...engine.position import Move
from ...engine.puzzle import Puzzle
from ...formats.links import Link
from ...player import editing
from ...player.draft import PuzzleDraft
from ...text import phrases, words
from ...text.language import msgid
from ...ui.box import Box, Space
from ...ui.controls import Button, button_row, choice, label
from ...ui.input import Key
from ...ui.metrics import Flex, Gap, TextSize, Width
from ...ui.node import Role
from ...ui.page import Page, Shape
from ...ui.theme import Colour, Theme
from ...views.editor_board import EditorBoard
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.scene import Scene
from ..base.sharing import link_copier
from ..widgets.stepper import disk_stepper
from ..widgets.title_bar import title_bar
from .tabs import Controls, Tab, instruction, tab_names

_COLUMN_SHARE = 0.48
_COLUMN_GAP = Flex(Gap.MEDIUM, 40)
_STATUS_HEIGHT = Flex(36, 50)
_ROWS = 6


class Editor(Scene):
    """Lets the player set a puzzle, tells its minimum, and plays or shares it."""

    name = "editor"
    first_focus = "peg.A"

    def __init__(self, context: Context, draft: PuzzleDraft) -> None:
        super().__init__(context)
        self._draft = draft
        self._tab = Tab.START
        self.puzzle = replace(draft.edited or draft.puzzle, shuffled=False)
        self._set(self.puzzle)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, tab=list(Tab).index(self._tab))

    @property
    def link(self) -> Link:
        return Link(self.puzzle)

    @property
    def _is_ready(self) -> bool:
        puzzle = self.puzzle
        return puzzle.is_playable and (not puzzle.is_custom or self._solver.minimum is not None)

    def restore(self, bookmark: Bookmark) -> None:
        self._show_tab(list(Tab)[bookmark.number("tab") % len(Tab)])

    def key(self, key: Key) -> bool:
        return self.board.key(key)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def build(self, page: Page) -> None:
        height = _ROWS * (page.control + page.gap) - page.gap
        space = Space(page.content.at_most(Width.BOARD_AND_COLUMN))
        if page.shape is Shape.TALL:
            controls = space.bottom(height, Gap.HAIR).at_most(Width.COLUMN)
        else:
            width = min(Width.SIDE_COLUMN, space.rest.width * _COLUMN_SHARE)
            controls = space.right(width, page.flex(_COLUMN_GAP))
        link = self.link if self._is_ready else None
        title_bar(page, self, space, self.tr("Set a puzzle"), link)
        status = space.bottom(page.flex(_STATUS_HEIGHT))
        self.board.build(page, space.rest)
        text, colour = self._status(page.theme)
        size = page.flex(TextSize.NARROW_STATUS)
        label(page, "editor.status", status, text, size, colour, role=Role.STATUS)
        controls = controls.at_most(height=height)
        if page.shape is not Shape.TALL:
            page.pane_round(controls, page.gap)
        self._build_controls(page, controls)

    def _build_controls(self, page: Page, box: Box) -> None:
        tr = self.tr
        puzzle = self.puzzle
        size, tabs, *rows, actions = box.rows(_ROWS, page.gap)
        solved = puzzle.is_solved(puzzle.start)
        minimum = tr("Already solved") if solved else words.minimum(tr, self._solver)
        disk_stepper(page, tr, "editor", size, puzzle, minimum, self._set_disks)
        choice(
            page,
            "editor.tab",
            tabs,
            tab_names(tr),
            self._tab,
            self._show_tab,
            name=tr("Set a puzzle"),
        )
        Controls(page, tr, puzzle, self._set).build(self._tab, rows)
        ready = self._is_ready
        copy = link_copier(self.context, Link(puzzle))
        buttons = [
            Button("editor.copy", tr("Copy link"), copy, None, ready),
            Button("editor.play", tr("Play"), self.starter(puzzle), None, ready, primary=True),
        ]
        button_row(page, actions, buttons)

    def _status(self, theme: Theme) -> tuple[str, Colour]:
        tr = self.tr
        puzzle = self.puzzle
        if remark := self.board.remark():
            return remark, theme.quiet
        for position, message in (
            (puzzle.start, msgid("At the start: {flaw}")),
            (puzzle.goal_position, msgid("In the goal: {flaw}")),
        ):
            if flaw := puzzle.rules.flaw(position):
                return tr(message, flaw=phrases.refusal(tr, flaw)), theme.refusal
        if self._trimmed:
            return tr(
                "Such a puzzle has at most {disks}.", disks=phrases.disks(tr, puzzle.disks)
            ), theme.accent
        if self._solver.is_dead_end(puzzle.start):
            return tr("No way leads from this start to this goal."), theme.refusal
        if move := self._dropped:
            fields = phrases.move_fields(move)
            return tr("Disk {disk} moved from {source} to {target}.", **fields), theme.quiet
        return instruction(tr, self._tab), theme.quiet

    def _set(self, puzzle: Puzzle) -> None:
        self._trimmed = puzzle.disks < self.puzzle.disks
        self._dropped: Move | None = None
        self._draft.edited = self.puzzle = puzzle
        self._solver = self.context.solver(puzzle)
        self.board = EditorBoard(puzzle, self.context, self._move)
        self.board.shows_goal = self._tab is not Tab.GOAL
        if self._tab is Tab.GOAL:
            self.board.jump(puzzle.goal_position)

    def _show_tab(self, tab: Tab) -> None:
        self._tab = tab
        self._set(self.puzzle)

    def _move(self, move: Move) -> None:
        self.context.play_sound(f"land-{move.disk}")
        change = editing.with_goal if self._tab is Tab.GOAL else editing.with_start
        self._set(change(self.puzzle, self.board.position.after(move)))
        self._dropped = move

    def _set_disks(self, disks: int) -> None:
        self._set(editing.with_disks(self.puzzle, disks))
        self._trimmed = False
