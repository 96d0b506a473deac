"""Dates in words. Polish names a month differently alone and after a day."""

from datetime import date

from .language import Translator


def month_and_year(tr: Translator, day: date) -> str:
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
