"""The totals of a week and of a month, day by day."""

from datetime import date, timedelta
from typing import NamedTuple

from .totals import Totals

_WEEK = 7
_LONGEST_MONTH = 31


class DayTotal(NamedTuple):
    """One day's visits, and the towers of all sizes that were solved."""

    day: date
    visits: int
    solved: int


def week_and_month(totals: Totals, today: date) -> tuple[list[DayTotal], list[DayTotal]]:
    """The week runs from Monday. Both have their days to come too."""

    def total(day: date) -> DayTotal:
        summary = totals.summary(day)
        return DayTotal(day, summary.visits, sum(tower.solved for tower in summary.towers))

    week = (today + timedelta(n - today.weekday()) for n in range(_WEEK))
    month = (today.replace(day=1) + timedelta(n) for n in range(_LONGEST_MONTH))
    return list(map(total, week)), [total(day) for day in month if day.month == today.month]
