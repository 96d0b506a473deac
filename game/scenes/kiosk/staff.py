"""What the staff reach with the PIN."""

from functools import partial

from ...kiosk.periods import week_and_month
from ...ui.box import Space
from ...ui.controls import Button, between, label, paragraph, table_row
from ...ui.metrics import Breakpoint, Gap, TextSize, Width
from ...ui.page import Page
from ..base.context import Context
from ..base.destinations import Kiosk
from ..base.scene import WhenIdle
from ..base.scrolling_scene import ScrollingScene
from ..widgets.sections import sections
from .best_times import BestTimes
from .policy import KioskPolicy
from .totals_chart import totals_chart
from .touch_test import TouchTest

_VOLUME_STEP = 10
_TITLES_HEIGHT = 34
_ROW_HEIGHT = 32


class Staff(ScrollingScene):
    """Shows the staff the totals, the volume and the way out."""

    name = "staff"
    width = Width.TOOLBAR
    for_staff = True
    when_idle = WhenIdle.RESET

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        policy = KioskPolicy.of(context)
        self._periods = week_and_month(policy.totals, policy.today)

    def title(self) -> str:
        return self.tr("Staff")

    def back(self) -> None:
        self.go(Kiosk.LEAVE)

    def footer(self) -> list[Button]:
        return [
            Button("staff.best-times", self.tr("Best times"), self.to(BestTimes)),
            Button("staff.touch-test", self.tr("Touch test"), self.to(TouchTest)),
            Button("staff.quit", self.tr("Quit the exhibit"), self.to(Kiosk.QUIT)),
        ]

    def fill(self, page: Page, space: Space) -> None:
        across = 1 + (space.rest.width >= Breakpoint.TWO_SECTIONS)
        sections(page, space, [self._fill_today, self._fill_charts], across)

    def _fill_charts(self, page: Page, space: Space) -> None:
        tr = self.tr
        week, month = self._periods
        totals_chart(page, "staff.week", space, tr, tr("This week"), week)
        totals_chart(page, "staff.month", space, tr, tr("This month"), month)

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
        titles = (tr("Disks"), tr("Begun"), tr("Solved"), tr("Median time"))
        table_row(page, "staff.titles", space.top(_TITLES_HEIGHT), titles)
        for disks, begun, solved, median in day.towers:
            cells = (*map(str, (disks, begun, solved)), "–" if median is None else tr.clock(median))
            table_row(page, f"staff.row.{disks}", space.top(_ROW_HEIGHT, Gap.ROW), cells, titles)
        if not policy.totals.saving:
            warning = tr("The disk cannot be written, so the totals will be lost at a restart.")
            paragraph(page, "staff.warning", space, warning, TextSize.CAPTION, page.theme.refusal)

    def _set_volume(self, volume: int) -> None:
        volume = min(100, max(0, volume))
        KioskPolicy.of(self.context).volume.set(volume)
        self.context.sounds.volume = volume / 100
        self.context.sounds.play("land-3")
