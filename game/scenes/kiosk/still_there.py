"""The countdown before a reset."""

from collections.abc import Sequence

from ...ui import Flex, Gap, Page, Shape, Space, TextSize, Width
from ...ui.controls import Button, button_row, heading, label, note
from ...views import Board
from ..base import Context, Scene, WhenIdle
from ..base.destinations import Kiosk
from ..widgets import standing_board
from .policy import KioskPolicy


class StillThere(Scene):
    """Shows an idle game to whoever is there, who may go on with it or begin their own."""

    first_focus = "kiosk.stay"
    when_idle = WhenIdle.STAY

    def __init__(self, context: Context, left: Sequence[Board]) -> None:
        super().__init__(context)
        self._idle = KioskPolicy.of(context).idle
        self._boards = [Board(each.puzzle, context, each.position) for each in left]

    def intercept(self) -> bool:
        """Only a button answers, since whoever reaches for the board may be a newcomer."""
        self._idle.ask_again(self.context.now)
        return False

    def hidden(self) -> None:
        self._idle.touch(self.context.now)

    def update(self, seconds: float) -> None:
        if self._idle.seconds_left(self.context.now) is None:
            self._idle.ask_again(self.context.now)

    def watched(self) -> int:
        return self._idle.seconds_left(self.context.now) or 0

    def build(self, page: Page) -> None:
        space = Space(page.content.at_most(Width.BOARD))
        self._build_question(page, space)
        row = space.bottom(page.control + page.flex(Gap.SPARE_PADDING), page.gap)
        if self._boards:
            divide = space.rest.rows if page.shape is Shape.TALL else space.rest.columns
            boxes = divide(len(self._boards), page.gap)
            # The first board is built last, so that it sets the horizon.
            for number, (board, box) in reversed(
                [*enumerate(zip(self._boards, boxes, strict=True))]
            ):
                standing_board(page, board, box, f"kiosk.board.{number + 1}")
        answers = [
            Button("kiosk.new", self.tr("New game"), self.to(Kiosk.NEW_VISIT), "restart"),
            Button("kiosk.stay", self.tr("Keep playing"), self.back, "play", primary=True),
        ]
        button_row(page, row.at_most(Width.PROSE), answers)

    def _build_question(self, page: Page, space: Space) -> None:
        theme = page.theme
        size = Flex(TextSize.ENTRY, TextSize.MOST_QUESTION)
        box = space.top(page.flex(40, 64)).at_most(460)
        line = Space(box)
        count = line.right(76)
        heading(page, "kiosk.question", line.rest, self.tr("Still there?"), size)
        label(page, "kiosk.countdown", count, str(self.watched()), size, theme.accent, bold=True)
        text = self.tr("At zero, the game starts afresh.")
        below = space.top(page.flex(22, 30), page.gap)
        note(page, "kiosk.note", below, text, TextSize.STATUS)
