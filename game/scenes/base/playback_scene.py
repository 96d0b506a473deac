"""A scene in which moves play by themselves, and can be paused and stepped through."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from ...engine import Metronome, Move, Position, Puzzle, Speed, flight_seconds
from ...text import phrases, words
from ...ui import Action, Box, Gap, Page, Role, Space, TextSize
from ...ui.controls import Button, ButtonFace, button, button_row, buttons_in, choice, label
from ...ui.slider import Slider
from ...views import Board
from ..widgets import back_button
from ..widgets.playback_layout import Layout
from . import commands
from .context import Context
from .scene import Numbers, Scene

_FASTEST_CLICKS = 0.04  # Clicks fewer seconds apart than this would blur into a buzz.
_LARGE_LETTER_WIDTH = 14


class MoveSequence(Protocol):
    """Moves that can be played back from any place: a solution or a recording."""

    length: int

    def move(self, number: int) -> Move: ...

    def position_after(self, number: int) -> Position: ...


class PlaybackScene(Scene):
    """Plays a sequence on a board, a place at a time."""

    made = length = 0
    wants_to_play = True
    can_start_again = True  # At the end, the pause button then starts it again.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._metronome = Metronome()
        self._slider = Slider(f"{self.name}.slider", self.jump)

    @property
    def playing(self) -> bool:
        return self._metronome.running

    @property
    def seconds_a_move(self) -> float:
        return self.context.options.speed.seconds

    @property
    def now(self) -> float:
        return self.context.now

    def load(self, puzzle: Puzzle, sequence: MoveSequence) -> None:
        self.board = Board(puzzle, self.context)
        self.sequence = sequence
        self.made, self.length, self.wants_to_play = 0, sequence.length, True
        self._metronome.stop()

    def bookmark(self) -> Numbers | None:
        return {"paused": not self.wants_to_play, "at": self.made}

    def restore(self, numbers: Numbers) -> None:
        if numbers["at"] or numbers["paused"]:
            self.jump(numbers["at"])
            if not numbers["paused"]:
                self.play()

    def shown(self) -> None:
        self.wake()

    def hidden(self) -> None:
        self._metronome.stop()

    def shortcuts(self) -> Mapping[str, Action]:
        every = {
            commands.UNDO: self.step_back,
            commands.STEP: self.step,
            commands.SOLVE: self._toggle,
        }
        return {key: action for command, action in every.items() for key in command.keys}

    def update(self, seconds: float) -> None:
        if due := self._metronome.beats(self.now, self.seconds_a_move):
            self._advance(self.made + due, jump=False)

    def wake(self) -> None:
        """Go on from now. After a change of pace, the wait so far must not count at the new one."""
        if self.wants_to_play and self.made < self.length:
            self._metronome.start(self.now)

    def play(self) -> None:
        self.wants_to_play = self.made < self.length
        self.wake()

    def pause(self) -> None:
        self.wants_to_play = False
        self._metronome.stop()

    def step(self, by: int = 1) -> None:
        self.pause()
        self._advance(self.made + by, jump=False)

    def step_back(self) -> None:
        self.step(-1)

    def jump(self, made: int) -> None:
        self.pause()
        self._advance(made, jump=True)

    def arrive(self, *, jump: bool) -> Position:
        """The position after the moves that are now made."""
        self.stale = True
        return self.sequence.position_after(self.made)

    def heading(self, before: int = 0) -> str:
        """So many moves came before the sequence."""
        last = self.sequence.move(self.made) if self.made else None
        return words.move_of(self.tr, before + self.made, before + self.length, last)

    def build_header(
        self, page: Page, space: Space, corner_width: float = 0, kind: str = ""
    ) -> Box:
        """The way back, and the move's number under any `kind`. Returns the free corner."""
        header = Space(space.top(page.control, Gap.HAIR))
        back_button(page, self, header.left(page.control, Gap.WIDE))
        corner = header.right(corner_width or page.control, Gap.SNUG)
        write = partial(label, page, bold=True, align="left")
        if kind:
            above = header.top(17)
            write(f"{self.name}.title", above, kind, TextSize.SMALL, page.theme.accent)
        text = self.heading()
        fits_large = header.rest.width > _LARGE_LETTER_WIDTH * len(text)
        size = TextSize.PROMINENT if fits_large else TextSize.BODY
        # Two numbers of twenty digits would be too small to read, so the total gives way.
        is_tiny = page.type.fit(text, size, True, *header.rest[2:]).size < TextSize.SMALL
        shown = self._short_heading() if is_tiny and self.length > 10**9 else text
        write(f"{self.name}.status", header.rest, shown, size, role=self.status_role).label = text
        return corner

    def _short_heading(self) -> str:
        move = phrases.short_move(self.tr, self.sequence.move(self.made)) if self.made else ""
        return f"{self.tr.number(self.made)}\n{move}".strip()

    @property
    def status_role(self) -> Role:
        """A screen reader could not keep up with a sequence that is playing."""
        return Role.TEXT if self.playing else Role.STATUS

    def build_playback(
        self, page: Page, layout: Layout, main: Button, settings: Sequence[Button] = ()
    ) -> None:
        """The settings take the place of the choice of speed."""
        self.board.build(page, layout.board)
        self.build_slider(page, layout.slider, self.tr("Move"))
        self.build_steps(page, layout.buttons)
        if settings:
            button_row(page, layout.pace, settings)
        else:
            group, speeds = f"{self.name}.speed", words.speeds(self.tr)
            speed = self.context.options.speed
            choice(page, group, self.tr("Speed"), layout.pace, speeds, speed, self._set_speed)
        button(page, layout.main, main)

    def build_slider(self, page: Page, box: Box, name: str) -> None:
        self._slider.build(page, box, name, self.made, self.length)

    def build_steps(self, page: Page, row: Box) -> None:
        tr, name, made = self.tr, self.name, self.made
        back = Button(f"{name}.step-back", tr("Step back"), self.step_back, "step-back", made > 0)
        onward = Button(f"{name}.step", tr("Step"), self.step, "step", made < self.length)
        specs = back, self.pause_button(), onward
        buttons_in(page, row.columns(3, page.gap), specs, ButtonFace.ICON)

    def pause_button(self) -> Button:
        if self._is_over:
            return Button(f"{self.name}.pause", self.tr("Watch again"), self._toggle, "restart")
        text, icon = (self.tr("Pause"), "pause") if self.playing else (self.tr("Resume"), "play")
        return Button(f"{self.name}.pause", text, self._toggle, icon, self.made < self.length)

    @property
    def _is_over(self) -> bool:
        return self.can_start_again and 0 < self.length == self.made

    def _toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            if self._is_over:
                self.jump(0)
            self.play()

    def _set_speed(self, speed: Speed) -> None:
        self.context.change_options(speed=speed)
        self.wake()

    def _advance(self, made: int, *, jump: bool) -> None:
        before, self.made = self.made, min(self.length, max(0, made))
        if self.made == self.length:
            self.pause()
        if self.made == before:
            return
        position = self.arrive(jump=jump)
        if jump:
            self.board.jump(position)
        elif position != self.board.position:
            self.board.silent = self.seconds_a_move < _FASTEST_CLICKS
            self.board.show(position, flight_seconds(self.seconds_a_move))
