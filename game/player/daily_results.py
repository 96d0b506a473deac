"""The first finished run of each daily puzzle."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ..engine.run import MOST_STARS
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store


class DayResult(NamedTuple):
    """The finish that counts for one date."""

    moves: int
    milliseconds: int
    stars: int
    on_the_day: bool


class DailyResults:
    """The stored result of each date, and the streak that they make."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Mapping[date, DayResult]] = Document(
            store, "daily.json", {}, _decode, _encode
        )

    @property
    def days(self) -> dict[date, DayResult]:
        """Those that the player has solved."""
        return {day: result for day, result in self._document.value.items() if _own(result)}

    @property
    def longest_streak(self) -> int:
        lengths: dict[int, int] = {}
        for day, result in sorted(self.days.items()):
            if result.on_the_day:
                lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
        return max(lengths.values(), default=0)

    def reload(self) -> None:
        self._document.reload()

    def result(self, day: date) -> DayResult | None:
        return self._document.value.get(day)

    def own_result(self, day: date) -> DayResult | None:
        """None while the day is still open, as it is after a finish by the solver."""
        return _own(self.result(day))

    def enter(self, day: date, result: DayResult) -> bool:
        """Whether it was the player's first finish, and so counts."""
        self._document.change(lambda days: days if _own(days.get(day)) else {**days, day: result})
        return self.result(day) is result

    def merge(self, other: "DailyResults") -> None:
        """A day that both have keeps the better finish, and counts if either was on its date."""

        def change(days: Mapping[date, DayResult]) -> Mapping[date, DayResult]:
            merged = dict(days)
            for day, theirs in other._document.value.items():
                both = days.get(day, theirs), theirs
                best = max(both, key=lambda each: (each.stars, -each.moves, -each.milliseconds))
                counts = any(each.on_the_day for each in both if each.stars or each is best)
                merged[day] = best._replace(on_the_day=counts)
            return merged

        self._document.improve(change)

    def streak(self, today: date) -> int:
        """Days in a row, each solved on its own date. Today's being still open breaks nothing."""
        day = today if self.own_result(today) else today - timedelta(days=1)
        days = 0
        while (result := self.own_result(day)) and result.on_the_day:
            day = day - timedelta(days=1)
            days = days + 1
        return days


def _own(result: DayResult | None) -> DayResult | None:
    """Earlier releases stored a finish by the solver, with no star. It does not use up the day."""
    return result if result and result.stars else None


def _decode(fields: Fields) -> Mapping[date, DayResult]:
    def result(saved: Fields) -> DayResult:
        stars = saved.count("stars", MOST_STARS)
        on_the_day = saved.flag("on_the_day")
        return DayResult(saved.count("moves"), saved.count("milliseconds"), stars, on_the_day)

    days = fields.child("days")
    return {date.fromisoformat(name): result(days.child(name)) for name in days.names()}


def _encode(days: Mapping[date, DayResult]) -> dict[str, object]:
    return {"days": {day.isoformat(): days[day]._asdict() for day in sorted(days)}}
