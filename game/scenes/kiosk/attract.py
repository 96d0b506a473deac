"""The exhibit waits: a tower solves itself in silence. Out of hours, the screen is dark."""

from math import inf

import pygame

from ...engine import Metronome, Puzzle, Rules, flight_seconds, solve
from ...kiosk.hours import next_opening
from ...text import Translator, dates, is_installed
from ...ui import DARK, Box, Breakpoint, Gap, Page, Shape, Space, TextSize, Width
from ...ui.controls import Button, button, heading, label, note
from ...views import Board
from ..base import Context, Scene, WhenIdle
from .bar import DRIFT, drifted
from .policy import KioskPolicy

_SECONDS_A_MOVE = 1.1
_REST = 3.0  # The board rests for these seconds between towers.
_SECONDS_A_LANGUAGE = 4
_ATTENTION_SECONDS = 8  # Whoever touched the screen is taken to be looking for this long.
_CLOSED_LINE_HEIGHT = 64
_BUTTONS_DOWN = 9  # The screen is at least this many start buttons high.
# The title's type is as large as fits this many times across the screen and down it.
_TITLE_SIZES_ACROSS = 9
_TITLE_SIZES_DOWN = 8.5
_MOST_SHRINK = 0.75  # A title that must shrink further takes two lines.
_TWO_LINES_SHRINK = 2**0.6  # A title on two lines is set this many times smaller.
# These heights are multiples of the title's size.
_ONE_LINE_HEIGHT = 1.3
_TWO_LINES_HEIGHT = 2.05
_MOTTO_HEIGHT = 0.6


class Attract(Scene):
    """Invites a visitor to touch the screen."""

    first_focus = "kiosk.start"
    _made: int

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.policy = KioskPolicy.of(context)
        self.drift_seconds = self.second = -1
        self._metronome = Metronome()
        self._shown_at = context.now
        self._touched_at = -inf
        codes = [*filter(is_installed, self.policy.settings.languages)] or [context.tr.language]
        self._translators = [Translator(code) for code in codes]
        self._begin(Puzzle.tower(disks=5))

    when_idle = WhenIdle.STAY

    def intercept(self) -> bool:
        self._touched_at = self.context.now
        self.stale = True
        return False

    def shown(self) -> None:
        self._shown_at = self.context.now

    def back(self) -> None:
        """There is nothing behind it."""

    def update(self, seconds: float) -> None:
        now = self.context.now
        if int(now) != self.second:
            self.drift_seconds = self.second = int(now)
            was_dark = self.dark
            self.dark = not self.policy.settings.is_open(self.context.host.date_and_time())
            is_told = now - self._touched_at < _ATTENTION_SECONDS + 1
            self.stale = is_told or not (self.dark and was_dark)
        if self.dark:
            self._metronome.start(now)
            return
        way = self._solution
        if (due := self._metronome.beats(now, _SECONDS_A_MOVE)) and self._made < way.length:
            self._made = min(way.length, self._made + due)
            self._moved_at = now
            self.board.show(way.position_after(self._made), flight_seconds(_SECONDS_A_MOVE))
        if self._made == way.length and now > self._moved_at + _REST:
            self._begin(Puzzle(self.board.position, Rules(), (self.board.puzzle.goal - 1) % 3))

    def build(self, page: Page) -> None:
        if self.dark:
            whole = self.context.host.display().surface.size
            page.draw(
                page.art.cached(("dark", whole), lambda: pygame.Surface(whole)), Box(0, 0, 0, 0)
            )
            if self.context.now - self._touched_at < _ATTENTION_SECONDS:
                self._build_closed_note(page)
            return
        tr = self._inviting()
        room = page.box.inset(Gap.TIGHT)
        text_box = drifted(room, self.second)
        space = Space(text_box)
        self._build_title(page, tr, room, space)
        height = max(page.touch, min(80, room.height / _BUTTONS_DOWN))
        start = space.bottom(height, Gap.HAIR).at_most(Width.SUMMARY)

        # The board moves only between towers, as a disk in flight would jump.
        board = Space(drifted(room, self._began_at).inset(0, 2 * DRIFT))
        board.top(space.rest.y - text_box.y)
        board.bottom(start.height + Gap.HAIR)
        self.board.build(page, board.rest)
        page.on_background_press = begin = self.starter(self.policy.first_puzzle)
        text = tr("Touch to play")
        button(page, start, Button("kiosk.start", text, begin, primary=True))

    def _inviting(self) -> Translator:
        """The invitation turns through the languages, unless somebody has just chosen one."""
        now = self.context.now
        every = self._translators
        if self.tr.language != every[0].language or now - self._touched_at < _ATTENTION_SECONDS:
            return self.tr
        return every[int(max(0, self.second - self._shown_at) // _SECONDS_A_LANGUAGE) % len(every)]

    def _build_closed_note(self, page: Page) -> None:
        """The notice is in every language on offer, as there is no switch in the dark."""
        now = self.context.host.date_and_time()
        opens = next_opening(self.policy.settings.hours, now)
        every = self._translators
        box = drifted(page.content, self.second).at_most(
            Width.BROAD, len(every) * _CLOSED_LINE_HEIGHT
        )
        for row, tr in zip(box.rows(len(every)), every, strict=True):
            text = tr("The exhibit is closed.")
            if opens:
                when = f"{opens:%H:%M}"
                if opens.date() != now.date():
                    when = f"{dates.day_and_month(tr, opens.date())}, {when}"
                text = tr("Closed now. Opens: {when}", when=when)
            label(page, f"kiosk.closed.{tr.language}", row, text, TextSize.HEADING, DARK.text)

    def _build_title(self, page: Page, tr: Translator, room: Box, space: Space) -> None:
        by_room = min(room.width // _TITLE_SIZES_ACROSS, room.height // _TITLE_SIZES_DOWN)
        size = min(TextSize.MOST_EXHIBIT_TITLE, by_room)
        # The longest of the titles sets the room, or the board would jump between languages.
        titles = map(self.policy.title, self._translators)
        widest = max(page.type.width(each, size * _MOST_SHRINK, True) for each in titles)
        too_long = widest > space.rest.width
        height = _TWO_LINES_HEIGHT if too_long else _ONE_LINE_HEIGHT
        shrink = _TWO_LINES_SHRINK if too_long else 1
        title = self.policy.title(tr)
        logo = self.policy.logo
        if logo and page.shape is Shape.SHORT:  # Above the title, it would leave the board no room.
            line = Space(space.top(size * _TWO_LINES_HEIGHT))
            logo.build(page, line.left(room.width * 0.26, Gap.WIDE).inset(0, Gap.SNUG), title)
            heading(page, "kiosk.title", line.rest, title, size // _TWO_LINES_SHRINK, "left")
            return
        if logo:
            above = space.top(max(36, room.height * 0.11 // 1), Gap.TIGHT)
            logo.build(page, above.at_most(Width.SUMMARY), title)
        else:
            space.top(page.flex(Gap.SPARE_PADDING) * (3 if page.shape is Shape.TALL else 1))
        heading(page, "kiosk.title", space.top(size * height), title, size // shrink)
        if room.height > Breakpoint.EXHIBIT_MOTTO:
            motto = tr("One disk at a time, never large on small.")
            box = space.top(size * _MOTTO_HEIGHT)
            note(page, "kiosk.motto", box, motto, max(TextSize.COMPACT, size // 3))

    def _begin(self, puzzle: Puzzle) -> None:
        self._solution = solve(puzzle)
        self.board = Board(puzzle, self.context)
        self.board.silent = True
        self.board.lettered = False
        self._made = 0
        self._metronome.start(self.context.now)
        self._began_at = self._moved_at = self.context.now
        self.stale = True
