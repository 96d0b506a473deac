"""Opening hours, as they are written on a door."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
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


class Hours(NamedTuple):
    """The usual week, and the dates that differ: `2027-12-25`, or for every year `12-25`."""

    week: Week = ((Span(0, _DAY),),) * 7
    dates: tuple[tuple[str, Spans], ...] = ()

    def on(self, day: date) -> Spans:
        dates, usual = dict(self.dates), self.week[day.weekday()]
        return dates.get(day.isoformat(), dates.get(f"{day:%m-%d}", usual))

    def as_texts(self) -> dict[str, str]:
        days = (*zip(WEEKDAYS, self.week, strict=True), *self.dates)
        return {day: write_spans(spans) for day, spans in days}


ALWAYS = Hours()


def is_date(text: str) -> bool:
    with suppress(ValueError):
        whole = text if len(text) > 5 else f"2000-{text}"  # That year has a 29 February.
        return date.fromisoformat(whole).isoformat() == whole
    return False


def parse_spans(text: str) -> Spans:
    """Raises ValueError."""
    if text.strip().lower() == "closed":
        return ()
    return tuple(_parse_span(part) for part in text.split(","))


def write_spans(spans: Spans) -> str:
    return ", ".join(map(str, spans)) or "closed"


def covers(hours: Hours, when: datetime) -> bool:
    minute, day = when.hour * 60 + when.minute, when.date()
    from_last_night = any(minute + _DAY < span.closes for span in hours.on(day - timedelta(1)))
    return from_last_night or any(span.opens <= minute < span.closes for span in hours.on(day))


def next_opening(hours: Hours, when: datetime) -> datetime | None:
    midnight = when.replace(hour=0, minute=0, second=0, microsecond=0)
    days = (midnight + timedelta(ahead) for ahead in range(367))
    spans = ((day, span) for day in days for span in sorted(hours.on(day.date())))
    openings = (day + timedelta(minutes=span.opens) for day, span in spans)
    return next((each for each in openings if each > when), None)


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
