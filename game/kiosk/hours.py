"""Opening hours, as they are written on a door."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60
_TIME = r"\s*([0-9]{1,2})(?:[:.]([0-5][0-9]))?\s*"
_SPAN = re.compile(f"{_TIME}[-–—]{_TIME}")


class Span(NamedTuple):
    """One opening in minutes from midnight, which may run on past minute 1440."""

    opens: int
    closes: int

    def __str__(self) -> str:
        closes = self.closes - _DAY if self.closes > _DAY else self.closes
        return "-".join(f"{time // 60:02}:{time % 60:02}" for time in (self.opens, closes))


Spans = tuple[Span, ...]
Week = tuple[Spans, ...]  # A week begins on Monday.
ALWAYS: Week = ((Span(0, _DAY),),) * 7


def parse_spans(text: str) -> Spans:
    """Raises ValueError."""
    if text.strip().lower() == "closed":
        return ()
    return tuple(_parse_span(part) for part in text.split(","))


def write_spans(spans: Spans) -> str:
    return ", ".join(map(str, spans)) or "closed"


def covers(week: Week, when: datetime) -> bool:
    minute = when.hour * 60 + when.minute
    day = when.weekday()
    return any(span.opens <= minute < span.closes for span in week[day]) or any(
        minute + _DAY < span.closes for span in week[day - 1]
    )


def next_opening(week: Week, when: datetime) -> datetime | None:
    midnight = when.replace(hour=0, minute=0, second=0, microsecond=0)
    days = (midnight + timedelta(days=ahead) for ahead in range(len(WEEKDAYS) + 1))
    openings = (day + timedelta(minutes=span.opens) for day in days for span in week[day.weekday()])
    return min((each for each in openings if each > when), default=None)


def _parse_span(text: str) -> Span:
    match = _SPAN.fullmatch(text)
    if not match:
        raise ValueError("not a span")
    opens, closes = (int(match[n]) * 60 + int(match[n + 1] or 0) for n in (1, 3))
    if opens >= _DAY or closes > _DAY or opens == closes:
        raise ValueError("no such span")
    # "9-5" more likely means the afternoon than a day of twenty hours.
    if closes < opens < 13 * 60 and len(match[3]) == 1 and closes >= 60:
        raise ValueError("ambiguous")
    return Span(opens, closes if closes > opens else closes + _DAY)
