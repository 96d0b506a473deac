"""Visits day by day, as a small chart for the staff."""

from collections.abc import Mapping
from datetime import date

from ...kiosk.tally import Day
from ...text import Translator, dates
from ...ui import Gap, Node, Page, Role, Space, TextSize
from ...ui.controls import paragraph

_LINE_HEIGHT = 15


def totals_chart(
    page: Page, node_id: str, space: Space, tr: Translator, title: str, days: Mapping[date, Day]
) -> None:
    theme = page.theme
    visits = {day: totals.visits for day, totals in days.items()}
    solved = sum(tower.solved for totals in days.values() for tower in totals.towers)
    counts = {"visits": tr.number(sum(visits.values())), "solved": tr.number(solved)}
    sums = tr("Visits: {visits} · towers solved: {solved}", **counts)
    paragraph(page, f"{node_id}.title", space, title, bold=True, gap=0)
    paragraph(page, f"{node_id}.sums", space, sums, TextSize.CAPTION, theme.quiet, gap=Gap.TIGHT)
    box = space.top(page.flex(84, 120), Gap.WIDE)
    weekdays = dates.weekdays(tr)
    is_week = len(days) == len(weekdays)
    busiest = max(visits, key=visits.__getitem__)

    def note(text: str, column: Space, ink: str) -> None:
        line = column.bottom(_LINE_HEIGHT)
        if text and page.shows(line):
            page.write_at(text, line.centre, TextSize.TINY, ink)

    for day, column in zip(days, map(Space, box.columns(len(days))), strict=True):
        count = visits[day]
        # A month has room only for the dates on which its weeks begin.
        mondays_date = "" if day.weekday() else str(day.day)
        note(weekdays[day.weekday()] if is_week else mondays_date, column, theme.quiet)
        height = (column.rest.height - _LINE_HEIGHT) * count / max(1, visits[busiest])
        bar = column.bottom(max(2, round(height))).at_most(column.rest.width * 0.7)
        page.panel(bar, theme.progress if count else theme.chosen, radius=1)
        if count and (is_week or day == busiest):
            note(tr.number(count), column, theme.text)
    spoken = (f"{dates.day_and_month(tr, day)}: {count}" for day, count in visits.items() if count)
    page.add(Node(node_id, box, Role.IMAGE, ", ".join(spoken) or sums))
