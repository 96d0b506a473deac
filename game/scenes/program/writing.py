"""The lesson in which the pupil fills in the program and runs it."""

from functools import partial

from ...content.lessons.program_run import Ending, ProgramRun
from ...content.lessons.program_words import Notation, blank_words, listing, what_went_wrong
from ...content.lessons.writing import DISKS, WRITING, Blank, Draft, blanks_of
from ...engine import Puzzle
from ...engine.program import A_TO_C, Frame, Line
from ...ui import Box, Flex, Gap, Node, Page, Role, Shape, Space, TextSize, Width
from ...ui.controls import Button, button_background, button_row, status
from ...views import Board
from ...views.program import (
    begin_line,
    build_stack,
    fitting_size,
    lay_out,
    name_base_case,
    write_code,
)
from ..base import Numbers
from ..base.stepped_lesson import SteppedLesson

_SECONDS_A_LINE = 0.09
_SECONDS_A_MOVE = 0.4
_PLAIN_LINE = 20
_STACK_DEPTH = 7
_BLANK_SHARE = 0.85
_ARGUMENTS = len(blanks_of(Line.FIRST_CALL))
_FIRST_CALL = Frame(DISKS, A_TO_C, Line.HEADING)


class WritingLesson(SteppedLesson):
    """Runs the pupil's program on the board, where a wrong one goes visibly wrong."""

    def begin_step(self) -> None:
        self.draft = Draft(WRITING.steps[self.number])
        self._reset()
        self.wants_focus = _id_of(next(iter(self.draft.values)))

    def bookmark(self) -> Numbers:
        return {**super().bookmark(), "draft": self.draft.as_number()}

    def restore(self, numbers: Numbers) -> None:
        super().restore(numbers)
        self.draft.restore(numbers["draft"])

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._is_running and self._wait <= 0:
            self._advance()

    def build(self, page: Page) -> None:
        space = Space(page.content.at_most(Width.BOARD_AND_COLUMN))
        self.build_header(page, space, is_passed=self._ending is Ending.SOLVED)
        heights = [page.touch + Gap.HAIR if self._blanks_in(line) else _PLAIN_LINE for line in Line]
        is_short = page.shape is Shape.SHORT
        row = None if is_short else space.bottom(page.control, page.gap)
        layout = lay_out(page, space.rest, sum(heights) + Gap.SMALL, words_lines=1.7)
        board, stack, words = layout.board, layout.stack, layout.words
        if row is None:  # The listing needs the whole height, so the rest stands beside it.
            side = Space(Box(words.x, board.y, words.width, words.bottom - board.y))
            row, words = side.bottom(page.control, Gap.HAIR), side.bottom(words.height, Gap.HAIR)
            stack = side.right(side.rest.width * 0.45, Gap.TIGHT)
            board = side.rest
        self.board.build(page, board)
        self._build_code(page, layout.code, heights)
        depth = int(min(_STACK_DEPTH, max(2, stack.height // _PLAIN_LINE - 2)))
        build_stack(page, stack, self.tr, self._calls, depth)
        self._build_words(page, words)
        button_row(page, row.at_most(Width.COLUMN), [self._main_button()])

    @property
    def _is_running(self) -> bool:
        return self._run is not None and self._at + 1 < len(self._run.moments)

    @property
    def _ending(self) -> Ending | None:
        return self._run.ending if self._run and not self._is_running else None

    @property
    def _calls(self) -> tuple[Frame, ...]:
        """Before a run it is the call that will be made."""
        return self._run.moments[self._at].stack if self._run else (_FIRST_CALL,)

    def _blanks_in(self, line: Line) -> list[Blank]:
        """A program that has passed stands whole, as it would in a book."""
        is_open = self._ending is not Ending.SOLVED
        return [blank for blank in blanks_of(line) if is_open and blank in self.draft.values]

    def _build_code(self, page: Page, box: Box, heights: list[float]) -> None:
        tr = self.tr
        page.pane(box)
        inside = box.inset(Gap.TIGHT)
        spare = (inside.height - sum(heights)) / len(heights)
        rows = inside.rows([height + spare for height in heights])
        texts = listing(tr, Notation.PSEUDOCODE)
        size = fitting_size(page, texts, inside.width, _PLAIN_LINE + spare)
        for line, row, text in zip(Line, rows, texts, strict=True):
            lit = self._run is not None and [each.line for each in self._calls[-1:]] == [line]
            space, ink = begin_line(page, row, line, size, lit=lit)
            if blanks := self._blanks_in(line):
                opening, closing = (tr("if n ="), ":") if line is Line.TEST else ("hanoi(", ")")
                write_code(page, space, opening, size, ink)
                width = min(120, (space.rest.width - size) / _ARGUMENTS)
                for blank in blanks:
                    cell = space.left(max(page.touch, width - Gap.HAIR), Gap.HAIR)
                    self._build_blank(page, cell.at_most(height=page.control), blank, size)
                write_code(page, space, closing, size, ink)
            else:
                write_code(page, space, text, size, ink)
                page.add(Node(f"program.line.{line + 1}", row, Role.TEXT, text))
            if line is Line.TEST:
                name_base_case(page, space, tr, size, lit=lit)

    def _build_blank(self, page: Page, box: Box, blank: Blank, size: float) -> None:
        value = self.draft.values[blank]
        text = "?" if value is None else blank_words(self.tr, blank, value)
        button_background(page, _id_of(blank), box)
        if value is None:
            page.panel(box, None, page.theme.accent, line=2)
        size = max(TextSize.SMALL, int(size * _BLANK_SHARE))
        page.write(text, box.inset(Gap.HAIR), size, page.theme.accent, bold=True)
        call = 1 + (blank.line is Line.SECOND_CALL)
        where = self.tr("Call {call}, argument {n}", call=call, n=blank.argument + 1)
        spoken = (self.tr("base case") if blank.line is Line.TEST else where) + f": {text}"
        change = partial(self._change, blank)
        page.add(Node(_id_of(blank), box, Role.BUTTON, spoken, change))

    def _build_words(self, page: Page, box: Box) -> None:
        step = WRITING.steps[self.number]
        text, colour = self.tr(step.ask), page.theme.text
        if self._ending is Ending.SOLVED:
            text, colour = self.tr(step.done), page.theme.progress
        elif self._run and self._ending:
            text, colour = what_went_wrong(self.tr, self._run), page.theme.accent
        status(page, "lesson.text", box, text, Flex(TextSize.CAPTION, TextSize.PROMINENT), colour)

    def _main_button(self) -> Button:
        if self._ending is Ending.SOLVED:
            return self.onward_button()
        if self._is_running:
            return Button("lesson.skip", self.tr("To the end"), self._skip, "step")
        is_filled = self.draft.program is not None
        return Button("lesson.run", self.tr("Run"), self._start, "play", is_filled, primary=True)

    def _reset(self) -> None:
        self._run: ProgramRun | None = None
        self._at = 0
        self._wait = 0.0
        self.board = Board(Puzzle.tower(DISKS), self.context)
        self.board.shows_goal = True

    def _change(self, blank: Blank) -> None:
        self.draft.change(blank)
        self._reset()

    def _start(self) -> None:
        if program := self.draft.program:
            self._reset()
            self._run = ProgramRun(program, DISKS)
            self.wants_focus = "lesson.skip"

    def _skip(self) -> None:
        assert self._run
        self._at = len(self._run.moments) - 2
        self.board.jump(self._run.moments[self._at].position)
        self._advance()

    def _advance(self) -> None:
        assert self._run
        self._at += 1
        self.stale = True
        self._wait = _SECONDS_A_LINE
        if (position := self._run.moments[self._at].position) != self.board.position:
            self.board.show(position)
            self._wait = _SECONDS_A_MOVE
        if self._ending is Ending.SOLVED:
            self.pass_step()
        elif self._ending:
            self.board.mistake = self._run.illegal_move
            self.context.play_sound("refusal")
            self.wants_focus = "lesson.run"


def _id_of(blank: Blank) -> str:
    return f"lesson.blank.{blank.line + 1}.{blank.argument + 1}"
