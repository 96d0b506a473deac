"""Somebody's moves, played back."""

from collections.abc import Sequence

from ..engine.pace import Speed
from ..engine.position import Move
from ..engine.puzzle import Puzzle
from ..engine.recording import Recording
from ..ui.box import Space
from ..ui.controls import Button, button, choice, label
from ..ui.node import Role
from ..ui.page import Page
from .kit import words
from .kit.context import Context
from .kit.screening import Screening
from .kit.transport import lay_out


class Replay(Screening):
    name = "replay"

    def __init__(
        self, context: Context, puzzle: Puzzle, moves: Sequence[Move], ending: str
    ) -> None:
        super().__init__(context)
        self.seconds_a_move = context.options.speed.seconds
        self._ending = ending
        self.load(puzzle, Recording(puzzle.start, moves))

    def build(self, page: Page) -> None:
        tr, transport, space = self.tr, self.transport, Space(page.content)
        transport.build_header(page, space, tr, self.back, self.heading())
        layout = lay_out(page, space.rest)
        board = Space(layout.board)
        ending = self._ending if transport.place == transport.length else ""
        words_box = board.bottom(page.ease(40, 60)).at_most(900)
        label(
            page,
            "replay.ending",
            words_box,
            ending,
            page.ease(15, 19),
            page.theme.accent,
            role=Role.STATUS,
        )
        self.board.build(page, board.rest)
        transport.build(page, layout, tr)
        choice(
            page,
            "replay.speed",
            layout.pace,
            words.speeds(tr),
            self.context.options.speed,
            self._set_speed,
        )
        button(page, layout.main, Button("replay.close", tr("Close"), self.back, primary=True))

    def _set_speed(self, speed: Speed) -> None:
        self.context.change_options(speed=speed)
        self.seconds_a_move = speed.seconds
        self.transport.retime()
