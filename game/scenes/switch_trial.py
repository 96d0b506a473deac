"""Lets a player try one-switch play, which is hard to turn off again without a switch."""

from math import ceil

from ..text import msgid
from ..ui import Box, Gap, Page, Width
from ..ui.controls import Button, progress_bar
from .base import Context
from .base.question import Question

SECONDS = 20


class SwitchTrial(Question):
    """Has the focus moving, and turns that off again unless the player keeps it in time."""

    name = "switch"
    title = msgid("Keep one switch on?")
    first_focus = "switch.off"
    takes_taps = True
    picture_height = 20.0

    def __init__(self, context: Context, milliseconds: int) -> None:
        super().__init__(context)
        self._milliseconds = milliseconds
        self._ends_at = context.now + SECONDS
        self._kept = 0

    def shown(self) -> None:
        self.context.set_for_visit(scan_milliseconds=self._milliseconds)

    def hidden(self) -> None:
        self.context.change_options(scan_milliseconds=self._kept)

    def watched(self) -> int:
        return ceil(self._ends_at - self.context.now)

    def update(self, seconds: float) -> None:
        if self.watched() <= 0:
            self.back()

    def text(self) -> str:
        return self.tr(
            "The focus now moves by itself, and every tap chooses what has it. "
            "Unless you keep this, it goes off in {n} s.",
            n=SECONDS,
        )

    def build_picture(self, page: Page, box: Box) -> None:
        progress_bar(page, box.at_most(Width.SUMMARY, Gap.SNUG), self.watched() / SECONDS)

    def answers(self) -> list[Button]:
        return [
            Button("switch.off", self.tr("Turn it off"), self.back, primary=True),
            Button("switch.keep", self.tr("Keep it on"), self._keep),
        ]

    def _keep(self) -> None:
        self._kept = self._milliseconds
        self.back()
