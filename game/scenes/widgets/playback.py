"""The controls of a solution that plays by itself, and where they go."""

from collections.abc import Callable

from ...engine.pace import Metronome, Speed
from ...text import words
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, choice, label
from ...ui.metrics import Gap, TextSize
from ...ui.node import Action, Role
from ...ui.page import Page
from ...ui.slider import Slider
from ..base.context import Context
from .playback_layout import Layout

_LARGE_LETTER_WIDTH = 14
_KIND_HEIGHT = 17
_LONGEST_FLIGHT = 0.45  # seconds
_FLIGHT_SHARE = 0.8  # A disk flies for this part of the time between moves.


class Playback:
    """The controls of a sequence of moves, which tell `go` each new place and if it jumped."""

    def __init__(self, name: str, context: Context, go: Callable[[int, bool], None]) -> None:
        self.place = self.length = 0
        self._name = name
        self._context = context
        self._go = go
        self._metronome = Metronome()
        self.wants_to_play = True
        self.can_start_again = False  # At the end, the pause button then starts it again.
        self._slider = Slider(f"{name}.slider", self.jump)

    @property
    def playing(self) -> bool:
        return self._metronome.running

    def play(self) -> None:
        self.wants_to_play = self.place < self.length
        self.wake()

    def pause(self) -> None:
        self.wants_to_play = False
        self.sleep()

    def wake(self) -> None:
        """Go on as before, now that it can be seen."""
        if self.wants_to_play and self.place < self.length:
            self._metronome.start(self._context.now)

    def retime(self) -> None:
        """Call it when the pace changes, or the wait so far would be counted at the new one."""
        self.wake()

    def sleep(self) -> None:
        self._metronome.stop()

    def shortcuts(self) -> dict[str, Action]:
        return {
            "u": self.step_back,
            "ctrl+z": self.step_back,
            "n": self.step,
            "shift+s": self.toggle,
        }

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            if self._is_over:
                self.jump(0)
            self.play()

    @property
    def _is_over(self) -> bool:
        return self.can_start_again and 0 < self.length == self.place

    def step(self) -> None:
        self.pause()
        self._advance(self.place + 1, jump=False)

    def step_back(self) -> None:
        self.pause()
        self._advance(self.place - 1, jump=False)

    def jump(self, place: int) -> None:
        self.pause()
        self._advance(place, jump=True)

    def update(self, seconds_a_move: float) -> None:
        if due := self._metronome.beats(self._context.now, seconds_a_move):
            self._advance(self.place + due, jump=False)

    def build_header(
        self,
        page: Page,
        space: Space,
        tr: Translator,
        back: Action,
        text: str,
        corner_width: float = 0,
        kind: str | None = None,
    ) -> Box:
        """The way back, and the move's number under any `kind`. Returns the free corner."""
        header = Space(space.top(page.control, Gap.HAIR))
        spec = Button(f"{self._name}.back", tr("Back"), back, "back")
        button(page, header.left(page.control, Gap.WIDE), spec, ButtonFace.ICON)
        corner = header.right(corner_width or page.control, Gap.SNUG)
        if kind:
            above = header.top(_KIND_HEIGHT)
            ink = page.theme.accent
            label(
                page,
                f"{self._name}.title",
                above,
                kind,
                TextSize.SMALL,
                ink,
                bold=True,
                align="left",
            )
        # A screen reader could not keep up with a solution that is playing.
        role = Role.TEXT if self.playing else Role.STATUS
        fits_large = header.rest.width > _LARGE_LETTER_WIDTH * len(text)
        size = TextSize.PROMINENT if fits_large else TextSize.BODY
        label(
            page,
            f"{self._name}.status",
            header.rest,
            text,
            size,
            bold=True,
            align="left",
            role=role,
        )
        return corner

    def build(self, page: Page, layout: Layout, tr: Translator) -> None:
        self.build_slider(page, layout.slider, tr("Move"))
        self.build_steps(page, layout.buttons, tr)

    def build_slider(self, page: Page, box: Box, name: str) -> None:
        self._slider.build(page, box, name, self.place, self.length)

    def build_steps(self, page: Page, row: Box, tr: Translator) -> None:
        name = self._name
        more = self.place < self.length
        buttons = (
            Button(
                f"{name}.step-back", tr("Step back"), self.step_back, "step-back", self.place > 0
            ),
            self.pause_button(tr),
            Button(f"{name}.step", tr("Step"), self.step, "step", more),
        )
        for box, spec in zip(row.columns(3, page.gap), buttons, strict=True):
            button(page, box, spec, ButtonFace.ICON)

    def build_speed(self, page: Page, box: Box, tr: Translator) -> None:
        def choose(speed: Speed) -> None:
            self._context.change_options(speed=speed)
            self.retime()

        chosen = self._context.options.speed
        choice(page, f"{self._name}.speed", box, words.speeds(tr), chosen, choose, name=tr("Speed"))

    def pause_button(self, tr: Translator) -> Button:
        if self._is_over:
            return Button(f"{self._name}.pause", tr("Watch again"), self.toggle, "restart")
        text, icon = (tr("Pause"), "pause") if self.playing else (tr("Resume"), "play")
        return Button(f"{self._name}.pause", text, self.toggle, icon, self.place < self.length)

    def _advance(self, place: int, *, jump: bool) -> None:
        place = min(self.length, max(0, place))
        if place == self.length:
            self.pause()
        if place != self.place:
            self.place = place
            self._go(place, jump)


def flight_seconds(seconds_a_move: float) -> float:
    """Each disk has landed before the next one rises."""
    return min(_LONGEST_FLIGHT, seconds_a_move * _FLIGHT_SHARE)
