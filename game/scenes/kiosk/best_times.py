"""Today's best times, where the staff can strike out a false one."""

from functools import partial

from ...text import msgid, phrases
from ...ui import Page, Space, TextSize, Width
from ...ui.controls import Button, button, label, paragraph
from ..base.scrolling_scene import ScrollingScene
from ..widgets import sections
from .policy import KioskPolicy


class BestTimes(ScrollingScene):
    """Lists today's best times. Striking one out takes a second press, as it cannot be undone."""

    name = "best"
    title = msgid("Today’s best times")
    width = Width.LIST
    for_staff = True
    _to_confirm: int | None = None

    def fill(self, page: Page, space: Space) -> None:
        sections(page, space, [self._fill_times])

    def _fill_times(self, page: Page, space: Space) -> None:
        tr = self.tr
        policy = KioskPolicy.of(self.context)
        totals, today = policy.totals, policy.today
        times = {
            each.disks: totals.best(today, each.disks) for each in totals.summary(today).towers
        }
        note = tr("The next best takes the place of a time that you strike out. The totals stay.")
        if all(time is None for time in times.values()):
            note = tr("Nobody has set a time today.")
        paragraph(page, "best.note", space, note, TextSize.CAPTION, page.theme.quiet)
        if not totals.saving:
            warning = tr("The disk cannot be written, so the totals will be lost at a restart.")
            paragraph(page, "best.warning", space, warning, TextSize.CAPTION, page.theme.refusal)
        for disks, time in times.items():
            if time is not None:
                row = Space(space.top(page.control, page.gap))
                button(page, row.right(130, page.gap), self._strike_button(disks))
                text = f"{phrases.disks(tr, disks)}: {tr.tenths(time)}"
                label(page, f"best.time.{disks}", row.rest, text, align="left")

    def _strike_button(self, disks: int) -> Button:
        if disks == self._to_confirm:
            strike = partial(self._strike, disks)
            return Button(f"best.confirm.{disks}", self.tr("Yes, strike it"), strike, primary=True)
        return Button(
            f"best.strike.{disks}", self.tr("Strike out"), partial(self._ask_to_confirm, disks)
        )

    def _ask_to_confirm(self, disks: int) -> None:
        self._to_confirm = disks
        self.wants_focus = f"best.confirm.{disks}"

    def _strike(self, disks: int) -> None:
        policy = KioskPolicy.of(self.context)
        policy.totals.strike_best(policy.today, disks)
        self._to_confirm = None
