"""The daily puzzle: a day's card, the streak and a calendar."""

from datetime import date, timedelta
from functools import partial

from ..engine.daily import FIRST_DAY, LAST_DAY, daily
from ..text import dates, phrases, words
from ..ui.box import Box, Space
from ..ui.controls import Button, ButtonFace, button, button_background, label, paragraph, table_row
from ..ui.metrics import TOUCH, Flex, Gap, TextSize
from ..ui.node import Group, Node, Role
from ..ui.page import Page
from ..views.stars import draw_stars
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import ToPlay
from .base.scrolling_scene import ScrollingScene
from .base.sharing import copy_day

_WEEK = 7
_LONGEST_MONTH = 31
_CARD_HEIGHT = Flex(92, 112)
_CARD_PADDING = Flex(Gap.SMALL, Gap.WIDE)
_CARD_SHARES = 1.3, 1, 1.1
_CARD_STAR = 24
_CARD_STARS_INSET = 38
_WEEKDAYS_HEIGHT = 22
_DAY_RADIUS = 10
_DAY_STAR = 10
_DAY_STARS_DROP = 11


class DailyScene(ScrollingScene):
    """Chooses a day from the calendar, and shows its puzzle and result."""

    name = "daily"
    first_focus = "daily.play"
    least_width = _WEEK * TOUCH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.daily_results = context.profile.daily_results
        self._second = 0
        self._turn_to_today()

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, ago=(self._today - self.day).days)

    def restore(self, bookmark: Bookmark) -> None:
        self.day = self._today - timedelta(
            min(bookmark.number("ago"), (self._today - FIRST_DAY).days)
        )
        self._month = self.day.replace(day=1)

    def shown(self) -> None:
        self.daily_results.reload()

    def update(self, seconds: float) -> None:
        if int(self.context.now) != self._second:  # Midnight may pass while it is open.
            self._second = int(self.context.now)
            if self._date_now() != self._today:
                self._turn_to_today()

    def title(self) -> str:
        return self.tr("Daily puzzle")

    def footer(self) -> list[Button]:
        tr = self.tr
        result = self.daily_results.own_result(self.day)
        if result is None:
            return [Button("daily.play", tr("Play"), self._play, primary=True)]
        share = partial(copy_day, self.context, self.day, result)
        return [
            Button("daily.play", tr("Play again"), self._play),
            Button("daily.copy", tr("Copy result"), share, primary=True),
        ]

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        theme = page.theme
        (_, puzzle, minimum) = daily(self.day)
        card = space.top(page.flex(_CARD_HEIGHT), page.gap).inset(Gap.HAIR, 0)
        page.panel(card, theme.panel, theme.outline)
        first, second, third = card.inset(Gap.LOOSE, page.flex(_CARD_PADDING)).rows(_CARD_SHARES)
        title = dates.day_and_month(tr, self.day)
        label(
            page,
            "daily.date",
            first,
            title,
            TextSize.CARD_TITLE,
            bold=True,
            align="left",
            role=Role.STATUS,
        )
        about = f"{phrases.disks(tr, puzzle.disks)} · {phrases.variant(tr, puzzle)}"
        label(page, "daily.puzzle", second, about, TextSize.COMPACT, theme.quiet, align="left")
        text = phrases.at_best(tr, minimum)
        if result := self.daily_results.own_result(self.day):
            draw_stars(
                page, (first.right - _CARD_STARS_INSET, first.centre[1]), _CARD_STAR, result.stars
            )
            moves = phrases.moves(tr, result.moves)
            time = tr.tenths(result.milliseconds / 1000)
            text = tr("{moves} in {time}, minimum {n}", moves=moves, time=time, n=minimum)
        label(page, "daily.result", third, text, TextSize.COMPACT, align="left")

        self._build_month(page, space)
        days = self.daily_results.streak(self._today)
        streak = tr.plural("Streak: {n} day", "Streak: {n} days", days)
        space.top(page.gap)
        space.rest = space.rest.inset(Gap.SMALL, 0)
        paragraph(
            page,
            "daily.streak",
            space,
            streak,
            TextSize.LEAD,
            theme.accent,
            bold=True,
            gap=Gap.HAIR,
        )
        rule = tr("Your first finish counts. Earlier days can be played, but do not mend a streak.")
        paragraph(page, "daily.rule", space, rule, TextSize.SMALL, theme.quiet)

    def _turn_to_today(self) -> None:
        self.day = self._today = self._date_now()
        self._month = self.day.replace(day=1)
        self.stale = True

    def _date_now(self) -> date:
        return min(LAST_DAY, max(FIRST_DAY, self.context.today))

    def _build_month(self, page: Page, space: Space) -> None:
        tr = self.tr
        month = self._month
        row = Space(space.top(page.touch, Gap.HAIR))
        before, after = ((month + timedelta(days=n)).replace(day=1) for n in (-1, _LONGEST_MONTH))
        turn = partial(setattr, self, "_month")
        spec = Button(
            "daily.earlier", tr("Earlier month"), partial(turn, before), "back", before >= FIRST_DAY
        )
        button(page, row.left(page.touch), spec, ButtonFace.ICON)
        spec = Button(
            "daily.later", tr("Later month"), partial(turn, after), "next", after <= self._today
        )
        button(page, row.right(page.touch), spec, ButtonFace.ICON)
        label(
            page,
            "daily.month",
            row.rest,
            dates.month_and_year(tr, month),
            TextSize.READING,
            bold=True,
        )
        table_row(page, "daily.weekdays", space.top(_WEEKDAYS_HEIGHT), dates.weekdays(tr))
        monday = month - timedelta(days=month.weekday())
        while monday < after:
            for offset, box in enumerate(space.top(page.control).columns(_WEEK)):
                if (day := monday + timedelta(days=offset)).month == month.month:
                    self._build_day(page, box, day)
            monday += timedelta(weeks=1)

    def _build_day(self, page: Page, box: Box, day: date) -> None:
        tr = self.tr
        theme = page.theme
        node_id = f"daily.{day}"
        result = self.daily_results.own_result(day)
        chosen = day == self.day
        reached = day <= self._today
        text = dates.day_and_month(tr, day)
        if chosen:
            page.panel(box.inset(Gap.HAIR), theme.chosen, theme.accent, _DAY_RADIUS, line=2)
        elif reached:
            button_background(page, node_id, box.inset(Gap.HAIR))
        x, y = box.centre
        number = page.type.render(
            str(day.day), TextSize.COMPACT, chosen, theme.text if reached else theme.disabled
        )
        page.draw_at(number, (x, y - Gap.SNUG if result else y))
        if result:
            draw_stars(page, (x, y + _DAY_STARS_DROP), _DAY_STAR, result.stars)
            text += f", {words.stars(tr, result.stars)}"
        choose = partial(setattr, self, "day", day)
        node = Node(node_id, box, Role.RADIO, text, choose, enabled=reached, checked=chosen)
        page.add(node).group = Group("daily.days", tr("Calendar"))

    def _play(self) -> None:
        self.go(ToPlay(self.context.profile.saved_games.resume_day(self.day)))
