"""A tower of up to 64 disks solves itself."""

from datetime import UTC, datetime

from ..engine.puzzle import MOST_WATCHED_DISKS, Puzzle
from ..engine.solver import solve
from ..text import phrases
from ..text.durations import duration
from ..ui.box import Space
from ..ui.controls import Button, ButtonFace, button, button_row, label
from ..ui.metrics import Breakpoint, Gap, TextSize
from ..ui.page import Page
from ..views.panel.call_stack import CallStack
from ..views.panel.panel import NOTE_HEIGHT, draw_panel_background
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import LONGEST_DELAY, ToKeypad
from .base.playback_scene import PlaybackScene
from .widgets.playback_layout import lay_out
from .widgets.side_panel import split_off_panel

LEGEND_BEGAN = datetime(1883, 1, 1, tzinfo=UTC)
_LETTER_WIDTH = 7
_ONE_LINE = 20
_TWO_LINES = 36


class Watch(PlaybackScene):
    """Plays the solution of a tower, at any size and pace."""

    name = "watch"

    def __init__(
        self, context: Context, disks: int, milliseconds: int, recursion: bool, legend: bool
    ) -> None:
        super().__init__(context)
        self._recursion = recursion
        self._calls = CallStack()
        self._set_delay(milliseconds)
        self._set_disks(disks)
        self._legend = legend
        if legend:
            elapsed = context.host.date_and_time() - LEGEND_BEGAN
            self.playback.jump(max(0, int(elapsed.total_seconds())))
            self.playback.play()

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(
            self.name,
            disks=len(self.board.position),
            ms=self._milliseconds,
            calls=self._recursion,
            legend=self._legend,
            # The legend's place comes from the date for as long as it plays.
            **({} if self._legend and self.playback.wants_to_play else self.place_numbers()),
        )

    @property
    def place(self) -> str | None:
        return "temple" if self._legend else None

    @property
    def seconds_a_move(self) -> float:
        return self._milliseconds / 1000

    def build(self, page: Page) -> None:
        tr = self.tr
        playback = self.playback
        room, panel = split_off_panel(page) if self._recursion else (page.content, None)
        space = Space(room)
        corner = playback.build_header(page, space, tr, self.back, self.heading())
        toggle = Button("watch.recursion", tr("Recursion"), self._toggle_recursion, "calls")
        button(page, corner, toggle, ButtonFace.ICON)

        layout = lay_out(page, space.rest)
        board = Space(layout.board)
        seconds = (self.sequence.length - playback.place) * self._milliseconds // 1000
        left = tr("Time left: {time}", time=duration(tr, seconds, parts=5))
        if board.rest.height > Breakpoint.TIME_LEFT:
            wraps = len(left) * _LETTER_WIDTH > board.rest.width
            line = board.bottom(_TWO_LINES if wraps else _ONE_LINE)
            label(page, "watch.left", line, left, TextSize.CAPTION, page.theme.quiet)
        self.board.build(page, board.rest)
        playback.build(page, layout, tr)

        disks = len(self.board.position)
        delay = self._milliseconds
        ask_disks = ToKeypad(tr("Disks"), disks, 1, MOST_WATCHED_DISKS, self._set_disks)
        ask_delay = ToKeypad(tr("Milliseconds a move"), delay, 1, LONGEST_DELAY, self._change_delay)
        ask_move = ToKeypad(
            tr("Go to move"), playback.place, 0, self.sequence.length, playback.jump
        )
        settings = [
            Button("watch.disks", phrases.disks(tr, disks), self.to(ask_disks)),
            Button("watch.delay", tr("{n} ms", n=delay), self.to(ask_delay)),
        ]
        button_row(page, layout.pace, settings)
        button(page, layout.main, Button("watch.jump", tr("Go to move"), self.to(ask_move)))
        if panel:
            inside = Space(draw_panel_background(page, panel))
            caption = tr("hanoi(n, from, to, spare)")
            label(
                page,
                "panel.note",
                inside.top(NOTE_HEIGHT, Gap.HAIR),
                caption,
                TextSize.SMALL,
                page.theme.quiet,
            )
            # The marked line is the move that the heading names.
            self._calls.build(page, inside.rest, tr, self._solution, max(1, playback.place))

    def shown(self) -> None:
        if not self.playback.playing:
            super().shown()

    def hidden(self) -> None:
        """The legend keeps to the clock, so its moves fall due even out of sight."""
        if not self._legend:
            super().hidden()

    def _toggle_recursion(self) -> None:
        self._recursion = not self._recursion

    def _set_disks(self, disks: int) -> None:
        self._legend = False
        puzzle = Puzzle.tower(disks)
        self._solution = solve(puzzle)
        self.load(puzzle, self._solution)

    def _change_delay(self, milliseconds: int) -> None:
        self._set_delay(milliseconds)
        self.playback.retime()

    def _set_delay(self, milliseconds: int) -> None:
        self._legend = False
        self._milliseconds = milliseconds
