"""The mathematics of the tower, with every figure computed."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine import MOST_WATCHED_DISKS, WATCHED_SIZES, Position, Puzzle, solve
from ...resources import asset
from ...text import msgid, phrases
from ...text.dates import duration
from ...ui import Box, Flex, Gap, Page, Space, TextSize
from ...ui.controls import Button, button, icon_button, label, paragraph, status, table_row
from ...views import Board
from ..base import Context, Copy
from ..base.destinations import ToKeypad
from ..base.slideshow_scene import Slide, SlideshowScene
from ..widgets import standing_board

_BINARY_DISKS = 4
_PROOF_SLIDE = 3
_GROWTH_SHARES = 0.8, 0.9, 1.4, 1.1
_INDENT = "\u00a0" * 6  # The type is not of equal width, so an indent needs more spaces to show.


class NumbersScene(SlideshowScene):
    """Shows the counts, the patterns, the proof and the program."""

    name = "numbers"
    title = msgid("The numbers")
    first_focus = "numbers.next"
    column_width = 560.0
    column_height = 780.0
    picture_height = Flex(96, 150)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.disks = 8
        self._program = asset("lessons/hanoi.py").read_text(encoding="utf-8")

    def slides(self) -> Sequence[Slide]:
        tr = self.tr
        return (
            (tr("How fast it grows"), self._growth),
            (tr("How often each disk moves"), self._shares),
            (tr("A move’s number names its disk"), self._binary),
            (tr("Why 2ⁿ − 1 is the minimum"), self._proof),
            (tr("The program"), self._listing),
        )

    def build_picture(self, page: Page, box: Box) -> None:
        disks = (self.disks, self.disks, _BINARY_DISKS, 5, 3)[self.number]
        board = Board(Puzzle.tower(disks), self.context)
        if self.number == _PROOF_SLIDE:  # The proof is about the moment before the largest moves.
            board.jump(Position((*[1] * (disks - 1), 0)))
        standing_board(page, board, box, "numbers.board", goal=False)

    def _growth(self, page: Page, space: Space) -> None:
        tr = self.tr
        moves = 2**self.disks - 1
        self._stepper(page, space)
        facts = tr(
            "Moves, 2ⁿ − 1: {moves}\nAt one a second: {time}\nPositions, 3ⁿ: {positions}",
            moves=tr.number(moves),
            time=duration(tr, moves),
            positions=tr.number(3**self.disks),
        )
        box = space.top(page.flex(112, 120), page.gap)
        status(page, "numbers.facts", box, facts, TextSize.READING, align="left")
        rows = [(tr("Disks"), tr("Moves"), tr("Time"), tr("Positions"))]
        for n in range(1, 10 + 1):
            rows.append((str(n), str(2**n - 1), duration(tr, 2**n - 1), tr.number(3**n)))
        _table(page, space, rows, _GROWTH_SHARES)

    def _shares(self, page: Page, space: Space) -> None:
        tr = self.tr
        n = self.disks
        text = tr(
            "In a tower of n disks, disk k moves 2ⁿ⁻ᵏ times: twice as often as the next larger."
        )
        self.say(page, space, text)
        self._stepper(page, space)
        rows = [(str(k), tr.number(2 ** (n - k))) for k in range(1, n + 1)]
        _table(page, space, [(tr("Disk"), tr("Moves")), *rows], (1, 4))

    def _binary(self, page: Page, space: Space) -> None:
        tr = self.tr
        text = tr(
            "Write the number of a move in binary, and count places from the right as far as "
            "the first 1. That count is the disk which moves."
        )
        self.say(page, space, text)
        moves = enumerate(solve(Puzzle.tower(_BINARY_DISKS)), 1)
        rows = [(str(n), f"{n:0{_BINARY_DISKS}b}", str(move.disk)) for n, move in moves]
        _table(page, space, [(tr("Move"), tr("In binary"), tr("Disk")), *rows])

    def _proof(self, page: Page, space: Space) -> None:
        tr = self.tr
        say = partial(self.say, page, space)
        formula = partial(paragraph, page, space=space, size=TextSize.SUBHEADING, bold=True)
        say(
            tr("Call the fewest moves for n disks H(n). One disk takes one move: H(1) = 2¹ − 1."),
            tr(
                "Before the largest disk first moves, all the others must be stacked on one other "
                "peg. After its last move, they must all come back onto it. Each trip takes at "
                "least H(n − 1) moves, and two trips with one move between them are enough."
            ),
        )
        formula("numbers.recurrence", text="H(n) = 2 H(n − 1) + 1")
        say(tr("So if the formula holds for n − 1 disks, it holds for n:"), key="step")
        formula("numbers.formula", text="2 (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1")
        say(tr("It holds for one disk, so it holds for all. That is induction."), key="end")

    def _listing(self, page: Page, space: Space) -> None:
        self.say(page, space, self.tr("Aside, across, on top: the whole method, in Python."))
        shown = self._program.strip().replace("\n\n\n", "\n\n").replace("    ", _INDENT)
        box = space.top(page.flex(164, 196), page.gap)
        page.panel(box, page.theme.room_edge, page.theme.outline)
        inside = box.inset(Gap.WIDE, Gap.SMALL)
        label(page, "numbers.program", inside, shown, TextSize.CODE, align="left")
        copy = Copy(self.context.host, lambda: self._program)
        spec = Button("numbers.copy", self.tr("Copy the program"), copy, "copy")
        button(page, space.top(page.control, Gap.LOOSE), spec)
        check = self.tr("On a computer, the game can check what your own program prints:")
        self.say(page, space, f"{check}\npython hanoi.py | hanoi check -", key="check")

    def _stepper(self, page: Page, space: Space) -> None:
        tr = self.tr
        row = Space(space.top(page.control, page.gap))
        disks = self.disks
        choose: Callable[[int], None] = partial(setattr, self, "disks")
        fewer = Button(
            "numbers.fewer", tr("Fewer disks"), partial(choose, disks - 1), "minus", disks > 1
        )
        room = disks < MOST_WATCHED_DISKS
        more = Button("numbers.more", tr("More disks"), partial(choose, disks + 1), "plus", room)
        ask = self.to(ToKeypad(tr("Disks"), disks, WATCHED_SIZES, choose))
        icon_button(page, row.left(page.control, page.gap), fewer)
        last = row.right(page.control, page.gap)
        button(page, row.rest, Button("numbers.disks", f"n = {phrases.disks(tr, disks)}", ask))
        icon_button(page, last, more)


def _table(
    page: Page, space: Space, rows: Sequence[Sequence[str]], shares: Sequence[float] | None = None
) -> None:
    """The first row has the titles."""
    table_row(page, "numbers.titles", space.top(26), rows[0], shares=shares)
    for number, cells in enumerate(rows[1:], 1):
        box = space.top(32, Gap.ROW)
        table_row(page, f"numbers.row.{number}", box, cells, rows[0], shares)
