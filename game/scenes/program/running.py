"""The program, its call stack and the board, in step."""

from collections.abc import Mapping
from functools import partial

from ...engine.program import Program
from ...formats.links import PROGRAM_SCREEN, Link
from ...lessons.program_run import ProgramRun
from ...lessons.program_words import Notation, listing, narration, notation_names
from ...text import phrases
from ...ui.box import Box, Space
from ...ui.controls import Button, button, choice, label
from ...ui.metrics import Breakpoint, Flex, TextSize
from ...ui.node import Action, Role
from ...ui.page import Page, Shape
from ...views.board import Board
from ...views.program import build_listing, build_stack
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.scene import Scene
from ..widgets.playback import Playback
from ..widgets.title_bar import title_bar
from .layout import lay_out

_SIZES = range(1, 5)
_USUAL_DISKS = 3
_SECONDS_A_LINE = 0.9
_CODE_HEIGHT = 132
_WORDS_SIZE = Flex(TextSize.CAPTION, TextSize.ENTRY)
_SETTING_WIDTH = 110
_NOTATIONS_WIDTH = 330
_NOTATIONS = list(Notation)


class RunningProgram(Scene):
    """Steps through the recursion a line at a time, forwards and back."""

    name = "program"
    first_focus = "program.step"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._notation = Notation.PSEUDOCODE
        self._set_disks(_USUAL_DISKS)

    @property
    def bookmark(self) -> Bookmark:
        disks, notation = self._run.puzzle.disks, _NOTATIONS.index(self._notation)
        return Bookmark(self.name, disks=disks, notation=notation, at=self.playback.place)

    def restore(self, bookmark: Bookmark) -> None:
        self._notation = _NOTATIONS[bookmark.number("notation") % len(_NOTATIONS)]
        self._set_disks(min(bookmark.number("disks") or _USUAL_DISKS, _SIZES[-1]))
        self.playback.jump(bookmark.number("at"))

    def shown(self) -> None:
        self.playback.wake()

    def hidden(self) -> None:
        self.playback.sleep()

    def shortcuts(self) -> Mapping[str, Action]:
        """A presenter's clicker sends the two page keys."""
        playback = self.playback
        return {**playback.shortcuts(), "page-down": playback.step, "page-up": playback.step_back}

    def update(self, seconds: float) -> None:
        self.playback.update(_SECONDS_A_LINE)
        self.board.update(seconds)

    def build(self, page: Page) -> None:
        tr = self.tr
        moment = self._run.moments[self.playback.place]
        space = Space(page.content)
        title_bar(page, self, space, tr("The program at work"), Link(lesson=PROGRAM_SCREEN))
        self._build_controls(page, space)
        layout = lay_out(page, space.rest, _CODE_HEIGHT)
        self.board.build(page, layout.board)
        running = moment.stack[-1].line if moment.stack else None
        build_listing(page, layout.code, tr, listing(tr, self._notation), running)
        build_stack(page, layout.stack, tr, moment.stack, self._run.puzzle.disks + 1)
        # A screen reader could not keep up with a program that is playing.
        role = Role.TEXT if self.playback.playing else Role.STATUS
        text = narration(tr, self._run, moment)
        label(page, "program.status", layout.words, text, page.flex(_WORDS_SIZE), role=role)

    def _build_controls(self, page: Page, space: Space) -> None:
        tr = self.tr
        row = Space(space.bottom(page.control, page.gap))
        settings = Space(space.bottom(page.control, page.gap)) if page.shape is Shape.TALL else row
        self.playback.build_steps(page, row.left(3 * page.control + 2 * page.gap, page.gap), tr)
        disks = self._run.puzzle.disks
        larger = partial(self._set_disks, disks % len(_SIZES) + 1)
        size = Button("program.disks", phrases.disks(tr, disks), larger)
        button(page, settings.right(_SETTING_WIDTH, page.gap), size)
        is_roomy = settings.rest.width > Breakpoint.TWO_SECTIONS
        width = _NOTATIONS_WIDTH if is_roomy else _SETTING_WIDTH
        self._build_notations(
            page, settings.rest if settings is not row else row.right(width, page.gap)
        )
        self.playback.build_slider(page, row.rest, tr("Step"))

    def _build_notations(self, page: Page, box: Box) -> None:
        names = notation_names(self.tr)
        choose = partial(setattr, self, "_notation")
        if box.width >= Breakpoint.LARGE_CARD:
            choice(
                page,
                "program.notation",
                box,
                names,
                self._notation,
                choose,
                name=self.tr("Language"),
            )
        else:
            following = _NOTATIONS[(_NOTATIONS.index(self._notation) + 1) % len(_NOTATIONS)]
            button(
                page,
                box,
                Button("program.notation", names[self._notation], partial(choose, following)),
            )

    def _set_disks(self, disks: int) -> None:
        self._run = ProgramRun(Program(), disks)
        self.board = Board(self._run.puzzle, self.context)
        self.playback = Playback(self.name, self.context, self._go)
        self.playback.length = len(self._run.moments) - 1
        self.playback.can_start_again = True
        self.playback.pause()

    def _go(self, place: int, jump: bool) -> None:
        position = self._run.moments[place].position
        self.stale = True
        if jump:
            self.board.jump(position)
        elif position != self.board.position:
            self.board.show(position, _SECONDS_A_LINE / 2)
