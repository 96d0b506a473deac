"""Dates, and lengths of time from a second to the age of the stars."""

from datetime import date

from .language import Translator

YEAR = 31_557_600  # The game counts in the Julian year of 365.25 days, in seconds.
_DAY = 86_400


def month_and_year(tr: Translator, day: date) -> str:
    """Polish names a month differently alone and after a day."""
    names = tr(
        "January, February, March, April, May, June, July, August, September, October, "
        "November, December"
    )
    return f"{names.split(', ')[day.month - 1]} {day.year}"


def day_and_month(tr: Translator, day: date) -> str:
    forms = tr(
        "{d} January, {d} February, {d} March, {d} April, {d} May, {d} June, {d} July, "
        "{d} August, {d} September, {d} October, {d} November, {d} December",
        d=day.day,
    )
    return forms.split(", ")[day.month - 1]


def weekdays(tr: Translator) -> list[str]:
    return tr("Mon Tue Wed Thu Fri Sat Sun").split()


def duration(tr: Translator, seconds: int, parts: int = 2) -> str:
    """The largest unit and those that follow it, `parts` in all, without any that is zero."""
    years, rest = divmod(seconds, YEAR)
    days, rest = divmod(rest, _DAY)
    hours, rest = divmod(rest, 3600)
    minutes, rest = divmod(rest, 60)
    units = [
        (years, tr.plural("{n} year", "{n} years", years)),
        (days, tr.plural("{n} day", "{n} days", days)),
        (hours, tr("{n} h", n=hours)),
        (minutes, tr("{n} min", n=minutes)),
        (rest, tr("{n} s", n=rest)),
    ]
    first = next((place for place, (count, _) in enumerate(units) if count), len(units) - 1)
    shown = [text for count, text in units[first : first + parts] if count] or [units[-1][1]]
    return " ".join(text.replace(" ", "\u00a0") for text in shown)
