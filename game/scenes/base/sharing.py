"""Results as lines to send to a friend."""

from datetime import date
from functools import partial

from ...engine import MOST_STARS, Run
from ...engine.daily import daily
from ...formats import Link
from ...player.daily_results import DayResult
from ...text import phrases
from ...ui import Action
from .browser_actions import Copy
from .context import Context

LONGEST_SHARED_LINK = 2000  # Chats refuse or cut messages of more characters.


def result_words(context: Context, run: Run, minimum: int | str) -> str:
    tr = context.tr
    puzzle = run.puzzle
    facts = {"disks": phrases.disks(tr, puzzle.disks), "variant": phrases.variant(tr, puzzle)}
    line = tr(
        "Tower of Hanoi, {disks} ({variant}): {moves} in {time}, minimum {minimum}.",
        moves=phrases.moves(tr, run.moves),
        time=tr.tenths(run.milliseconds / 1000),
        minimum=minimum,
        **facts,
    )
    if run.finished_by_solver:
        line = tr("Tower of Hanoi, {disks} ({variant}): the solver finished it for me.", **facts)
    elif run.assisted:
        line += " " + tr("With help.")
    return f"{line} {context.address_of(Link(run.puzzle, day=run.day))}"


def star_marks(earned: int) -> str:
    return "\N{BLACK STAR}" * earned + "\N{WHITE STAR}" * (MOST_STARS - earned)


def day_words(context: Context, day: date, result: DayResult) -> str:
    """The text gives no move away."""
    of_the_day = daily(day)
    stars = star_marks(result.stars)
    score = f"{result.moves}/{of_the_day.minimum}"
    lines = [
        f"{context.tr('Tower of Hanoi')} {day}",
        f"{stars} {score} · {context.tr.tenths(result.milliseconds / 1000)}",
    ]
    if result.stars == 1:  # Only help leaves a day with one star.
        lines[1] += " · " + context.tr("With help")
    if day == context.today and (streak := context.profile.daily_results.streak(day)) > 1:
        lines[1] += " · " + context.tr.plural("{n} day in a row", "{n} days in a row", streak)
    return "\n".join([*lines, context.address_of(Link(of_the_day.puzzle, day=day))])


def link_copier(context: Context, link: Link) -> Copy:
    return Copy(context.host, partial(context.address_of, link))


def replay_copier(context: Context, run: Run) -> Action:
    moves = tuple(run.moves_made)
    copy = link_copier(context, Link(run.puzzle, moves=moves, day=run.day, helped=run.assisted))
    if len(copy.words()) <= LONGEST_SHARED_LINK:
        return copy

    def refuse() -> None:
        count = phrases.moves(context.tr, run.moves)
        context.toasts.show(context.tr("This game is too long for a link: {moves}.", moves=count))

    return refuse
