"""What the staff reach with the PIN."""

from datetime import timedelta
from functools import partial

from ...text import msgid
from ...ui import Breakpoint, Gap, Page, Space, TextSize, Width
from ...ui.controls import Button, between, label, paragraph, table_row
from ..base import Context
from ..base.destinations import Kiosk
from ..base.scrolling_scene import ScrollingScene
from ..widgets import sections
from .best_times import BestTimes
from .policy import KioskPolicy
from .totals_chart import totals_chart
from .touch_test import TouchTest

_VOLUME_STEP = 10


class Staff(ScrollingScene):
    """Shows the staff the totals, the volume and the way out."""

    name = "staff"
    title = msgid("Staff")
    width = Width.TOOLBAR
    for_staff = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        policy = KioskPolicy.of(context)
        today = policy.today
        week = [today + timedelta(n - today.weekday()) for n in range(7)]
        month = [today.replace(day=1) + timedelta(n) for n in range(31)]
        self._week = {day: policy.totals.summary(day) for day in week}
        self._month = {day: policy.totals.summary(day) for day in month if day.month == today.month}

    def back(self) -> None:
        self.go(Kiosk.LEAVE)

    def footer(self) -> list[Button]:
        buttons = [
            Button("staff.best-times", self.tr("Best times"), self.to(BestTimes)),
            Button("staff.touch-test", self.tr("Touch test"), self.to(TouchTest)),
            Button("staff.quit", self.tr("Quit the exhibit"), self.to(Kiosk.QUIT)),
        ]
        # With no PIN this is a web page, which cannot quit.
        return buttons if KioskPolicy.of(self.context).lock else buttons[:-1]

    def fill(self, page: Page, space: Space) -> None:
        across = 1 + (space.rest.width >= Breakpoint.TWO_SECTIONS)
        sections(page, space, [self._fill_today, self._fill_charts], across)

    def _fill_charts(self, page: Page, space: Space) -> None:
        tr = self.tr
        totals_chart(page, "staff.week", space, tr, tr("This week"), self._week)
        totals_chart(page, "staff.month", space, tr, tr("This month"), self._month)

    def _fill_today(self, page: Page, space: Space) -> None:
        tr = self.tr
        policy = KioskPolicy.of(self.context)
        volume = policy.volume.value
        lower, higher = (partial(self._set_volume, volume + s * _VOLUME_STEP) for s in (-1, 1))
        quieter = Button("staff.quieter", tr("Quieter"), lower, "minus", volume > 0)
        louder = Button("staff.louder", tr("Louder"), higher, "plus", volume < 100)
        box = between(page, space.top(page.control, page.gap), quieter, louder)
        label(page, "staff.volume", box, tr("Volume: {n} of 100", n=volume), TextSize.LEAD)

        day = policy.totals.summary(policy.today)
        visits = tr("Visits today: {n}", n=tr.number(day.visits))
        paragraph(page, "staff.visits", space, visits, bold=True, gap=Gap.HAIR)
        others = tr("Races: {races} · levels: {levels}", races=day.races, levels=day.levels)
        paragraph(page, "staff.others", space, others, TextSize.CAPTION, page.theme.quiet, gap=0)
        titles = (tr("Disks"), tr("Begun"), tr("Solved"), tr("Median time"))
        table_row(page, "staff.titles", space.top(34), titles)
        for disks, begun, solved, median in day.towers:
            cells = (*map(str, (disks, begun, solved)), "–" if median is None else tr.clock(median))
            table_row(page, f"staff.row.{disks}", space.top(32, Gap.ROW), cells, titles)
        if not policy.totals.saving:
            warning = tr("The disk cannot be written, so the totals will be lost at a restart.")
            paragraph(page, "staff.warning", space, warning, TextSize.CAPTION, page.theme.refusal)

    def _set_volume(self, volume: int) -> None:
        self.context.sounds.volume = KioskPolicy.of(self.context).volume.set(volume) / 100
        self.context.sounds.play("land-3")
