"""The countdown before a reset."""

from ...ui.box import Space
from ...ui.controls import Button, button, heading, label
from ...ui.metrics import Gap, TextSize
from ...ui.page import Page
from ..base.context import Context
from ..base.scene import Scene, WhenIdle
from .policy import KioskPolicy

_MOST_SIZE = 460, 380
_ROW_SHARES = 3, 5, 3
_QUESTION_LEADING = 1.2
_COUNT_LEADING = 1.25


class StillThere(Scene):
    """Asks an idle visitor to touch the screen before the exhibit resets."""

    first_focus = "kiosk.stay"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._idle = KioskPolicy.of(context).idle
        self._left = self._idle.seconds_left(context.now) or 0

    @property
    def when_idle(self) -> WhenIdle:
        return WhenIdle.STAY

    def update(self, seconds: float) -> None:
        left = self._idle.seconds_left(self.context.now)
        if left is None:  # Any touch is an answer.
            self.back()
        elif left != self._left:
            self._left = left
            self.stale = True

    def build(self, page: Page) -> None:
        tr = self.tr
        space = Space(page.content.at_most(*_MOST_SIZE))
        page.pane_round(space.rest)
        stay = space.bottom(page.control + page.flex(Gap.SPARE_PADDING), page.gap)
        title, count, note = space.rest.rows(_ROW_SHARES)
        size = min(TextSize.MOST_QUESTION, title.height // _QUESTION_LEADING)
        heading(page, "kiosk.question", title, tr("Still there?"), size)
        size = count.height // _COUNT_LEADING
        label(page, "kiosk.countdown", count, str(self._left), size, page.theme.accent, bold=True)
        label(
            page,
            "kiosk.note",
            note,
            tr("At zero, the game starts afresh."),
            TextSize.READING,
            page.theme.quiet,
        )
        button(page, stay, Button("kiosk.stay", tr("Keep playing"), self.back, primary=True))
