"""A tower of up to 64 disks solves itself."""

from collections import Counter
from datetime import UTC, datetime
from functools import partial

from ..engine import MOST_WATCHED_DISKS, WATCHED_SIZES, Puzzle, solve
from ..text import phrases
from ..text.dates import duration
from ..ui import Breakpoint, Page, Space, TextSize
from ..ui.controls import Button, icon_button, note
from ..views.panel.call_stack import CallStack
from ..views.panel.panel import draw_panel_background
from .base import Context, Numbers
from .base.destinations import ToKeypad
from .base.playback_scene import PlaybackScene
from .widgets.playback_layout import lay_out
from .widgets.side_panel import split_off_panel

LEGEND_BEGAN = datetime(1883, 1, 1, tzinfo=UTC)
_DELAYS = range(1, 60_001)  # milliseconds
_LETTER_WIDTH = 7
_ONE_LINE = 20
_TWO_LINES = 36


class Watch(PlaybackScene):
    """Plays the solution of a tower, at any size and pace."""

    name = "watch"
    first_focus = "watch.pause"

    def __init__(self, context: Context, numbers: Numbers | None = None) -> None:
        super().__init__(context)
        self._calls = CallStack()
        self.restore(Counter(numbers))

    def bookmark(self) -> Numbers:
        sizes = {"disks": self.board.puzzle.disks, "ms": self._milliseconds}
        # The legend's place comes from the date for as long as it plays.
        place = {} if self._legend and self.wants_to_play else super().bookmark() or {}
        return {**sizes, "calls": self._recursion, "legend": self._legend, **place}

    def restore(self, numbers: Numbers) -> None:
        self._recursion = bool(numbers["calls"])
        self._milliseconds = min(max(1, numbers["ms"]), _DELAYS[-1])
        self._set_disks(min(max(1, numbers["disks"]), MOST_WATCHED_DISKS))
        if numbers["legend"]:
            self.place = "temple"
            elapsed = self.context.host.date_and_time() - LEGEND_BEGAN
            self.jump(max(0, int(elapsed.total_seconds())))
        self.play()
        super().restore(numbers)

    @property
    def _legend(self) -> bool:
        return self.place is not None

    @property
    def seconds_a_move(self) -> float:
        return self._milliseconds / 1000

    @property
    def now(self) -> float:
        """The legend keeps to the wall's clock, which also runs while the computer sleeps."""
        return self.context.host.date_and_time().timestamp() if self._legend else super().now

    def build(self, page: Page) -> None:
        tr = self.tr
        room, panel = split_off_panel(page, self._recursion)
        space = Space(room)
        toggle = partial(setattr, self, "_recursion", not self._recursion)
        spec = Button("watch.recursion", tr("Recursion"), toggle, "calls")
        icon_button(page, self.build_header(page, space), spec)

        layout = lay_out(page, space.rest)
        board = Space(layout.board)
        seconds = (self.length - self.made) * self._milliseconds // 1000
        left = tr("Time left: {time}", time=duration(tr, seconds, parts=5))
        if board.rest.height > Breakpoint.TIME_LEFT:
            wraps = len(left) * _LETTER_WIDTH > board.rest.width
            line = board.bottom(_TWO_LINES if wraps else _ONE_LINE)
            note(page, "watch.left", line, left, TextSize.CAPTION)

        disks, delay = self.board.puzzle.disks, self._milliseconds
        ask_disks = ToKeypad(tr("Disks"), disks, WATCHED_SIZES, self._set_disks)
        ask_delay = ToKeypad(tr("Milliseconds a move"), delay, _DELAYS, self._set_delay)
        ask_move = ToKeypad(tr("Go to move"), self.made, range(self.length + 1), self.jump)
        settings = [
            Button("watch.disks", phrases.disks(tr, disks), self.to(ask_disks)),
            Button("watch.delay", tr("{n} ms", n=delay), self.to(ask_delay)),
        ]
        main = Button("watch.jump", tr("Go to move"), self.to(ask_move))
        self.build_playback(page, layout._replace(board=board.rest), main, settings)
        if panel:
            # The marked line is the move that the heading names.
            inside = draw_panel_background(page, panel)
            self._calls.build(page, inside, tr, self._solution, max(1, self.made))

    def shown(self) -> None:
        if not self.playing:
            super().shown()

    def hidden(self) -> None:
        """The legend keeps to the clock, so its moves fall due even out of sight."""
        if not self._legend:
            super().hidden()

    def _set_disks(self, disks: int) -> None:
        self.place = None
        self._solution = solve(Puzzle.tower(disks))
        self.load(Puzzle.tower(disks), self._solution)

    def _set_delay(self, milliseconds: int) -> None:
        self.place = None
        self._milliseconds = milliseconds
        self.wake()
