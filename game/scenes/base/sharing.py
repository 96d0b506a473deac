"""Results as lines to send to a friend."""

from datetime import date

from ...engine.daily import daily
from ...engine.run import MOST_STARS, Run
from ...formats.links import Link
from ...player.daily_results import DayResult
from ...text import phrases
from .context import Context

LONGEST_SHARED_LINK = 2000  # Chats refuse or cut messages of more characters.


def copy_result(context: Context, run: Run, minimum: int | str) -> None:
    tr = context.tr
    line = tr(
        "Tower of Hanoi, {disks} ({variant}): {moves} in {time}, minimum {minimum}.",
        disks=phrases.disks(tr, run.puzzle.disks),
        variant=phrases.variant(tr, run.puzzle),
        moves=phrases.moves(tr, run.moves),
        time=tr.tenths(run.milliseconds / 1000),
        minimum=minimum,
    )
    if run.assisted:
        line += " " + tr("With help.")
    context.host.copy(f"{line} {context.address_of(Link(run.puzzle))}")


def star_marks(earned: int) -> str:
    return "\N{BLACK STAR}" * earned + "\N{WHITE STAR}" * (MOST_STARS - earned)


def copy_day(context: Context, day: date, result: DayResult) -> None:
    """It gives no move away."""
    tr = context.tr
    of_the_day = daily(day)
    stars = star_marks(result.stars)
    score = f"{result.moves}/{of_the_day.minimum}"
    lines = [
        f"{tr('Tower of Hanoi')} {day}",
        f"{stars} {score} · {tr.tenths(result.milliseconds / 1000)}",
    ]
    if day == context.today and (streak := context.profile.daily_results.streak(day)) > 1:
        lines[1] += " · " + tr.plural("{n} day in a row", "{n} days in a row", streak)
    context.host.copy("\n".join([*lines, context.address_of(Link(of_the_day.puzzle, day=day))]))


def copy_replay(context: Context, run: Run) -> None:
    link = context.address_of(Link(run.puzzle, moves=tuple(run.moves_made), day=run.day))
    if len(link) <= LONGEST_SHARED_LINK:
        context.host.copy(link)
    else:
        count = phrases.moves(context.tr, run.moves)
        context.toasts.show(context.tr("This game is too long for a link: {moves}.", moves=count))
