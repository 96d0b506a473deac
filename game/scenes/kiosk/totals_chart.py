"""Visits day by day, as a small chart for the staff."""

from collections.abc import Sequence
from datetime import date

from ...kiosk.periods import DayTotal
from ...text import dates
from ...text.language import Translator
from ...ui.box import Space
from ...ui.controls import paragraph
from ...ui.metrics import Flex, Gap, TextSize
from ...ui.node import Node, Role
from ...ui.page import Page

_HEIGHT = Flex(84, 120)
_LINE_HEIGHT = 15
_BAR_SHARE = 0.7


def totals_chart(
    page: Page, node_id: str, space: Space, tr: Translator, title: str, days: Sequence[DayTotal]
) -> None:
    theme = page.theme
    sums = tr(
        "Visits: {visits} · towers solved: {solved}",
        visits=tr.number(sum(each.visits for each in days)),
        solved=tr.number(sum(each.solved for each in days)),
    )
    paragraph(page, f"{node_id}.title", space, title, bold=True, gap=0)
    paragraph(page, f"{node_id}.sums", space, sums, TextSize.CAPTION, theme.quiet, gap=Gap.TIGHT)
    box = space.top(page.flex(_HEIGHT), Gap.WIDE)
    weekdays = dates.weekdays(tr)
    is_week = len(days) == len(weekdays)
    busiest = max(days, key=lambda each: each.visits)

    def note(text: str, column: Space, ink: str) -> None:
        line = column.bottom(_LINE_HEIGHT)
        if text and page.shows(line):
            page.write_at(text, line.centre, TextSize.TINY, ink)

    for each, column in zip(days, map(Space, box.columns(len(days))), strict=True):
        weekday = each.day.weekday()
        note(
            weekdays[weekday] if is_week else _mondays_date(each.day),
            column,
            theme.quiet,
        )
        height = (column.rest.height - _LINE_HEIGHT) * each.visits / max(1, busiest.visits)
        bar = column.bottom(max(2, round(height))).at_most(column.rest.width * _BAR_SHARE)
        page.panel(bar, theme.progress if each.visits else theme.chosen, radius=1)
        if each.visits and (is_week or each is busiest):
            note(tr.number(each.visits), column, theme.text)
    spoken = (f"{dates.day_and_month(tr, each.day)}: {each.visits}" for each in days if each.visits)
    page.add(Node(node_id, box, Role.IMAGE, ", ".join(spoken) or sums))


def _mondays_date(day: date) -> str:
    """A month has room only for the dates on which its weeks begin."""
    return "" if day.weekday() else str(day.day)
