from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from game.engine.daily import daily
from game.engine.position import peg_name
from game.engine.solver import solve

YEAR = [date(2027, 1, 1) + timedelta(days=n) for n in range(365)]


def line(day):
    _, puzzle, minimum = daily(day)
    return (
        f"{day},{puzzle.pegs},{puzzle.rules.named},{puzzle.start},{peg_name(puzzle.goal)},{minimum}"
    )


def test_a_year_of_puzzles_never_changes():
    pinned = Path(__file__).with_name("daily-2027.csv").read_text(encoding="utf-8")
    assert list(map(line, YEAR)) == pinned.splitlines()[1:]


def test_each_is_scattered_and_harder_than_the_day_before_until_monday():
    days = list(map(daily, YEAR))
    for before, after in pairwise(days):
        assert (after.minimum > before.minimum) == (after.day.weekday() != 0)
    assert all(solve(each.puzzle).length == each.minimum for each in days[:28])
    assert not any(each.puzzle.start.is_tower for each in days)
    assert len({(each.puzzle.pegs, each.puzzle.rules.named) for each in days}) == 4
    assert len({each.puzzle for each in days}) > 250
