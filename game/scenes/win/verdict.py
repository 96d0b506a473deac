"""What the win screen says about a run."""

from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...player.results import Records, tower_of
from ...text import phrases, words
from ...text.language import Translator
from ..base.context import Context

# The fastest six-disk tower by hand: Guinness World Records, 15 November 2024.
REAL_TOWER = Puzzle.tower(6)
REAL_TOWER_SECONDS = 22.26
_LEAST_PACED_MOVES = 7


def pace(tr: Translator, run: Run) -> str:
    """Only a pace to be pleased with is told."""
    if run.used_solver or not run.milliseconds or run.moves < _LEAST_PACED_MOVES:
        return ""
    if tower_of(run.puzzle) == REAL_TOWER and run.milliseconds < REAL_TOWER_SECONDS * 1000:
        record = tr.decimal(REAL_TOWER_SECONDS, 2)
        return tr("Faster than the world record with a real tower, {record}\u00a0s!", record=record)
    # The clock starts with the first move, so it times all but that one.
    rate = (run.moves - 1) * 1000 / run.milliseconds
    return tr("{rate} moves a second.", rate=tr.decimal(rate)) if rate >= 1 else ""


def standing(context: Context, run: Run, records: Records) -> tuple[str, bool]:
    """Where the run stands among the records, and whether that is something to be proud of."""
    tr = context.tr
    if run.day:
        text, proud = _daily_standing(context, run, records)
        return (f"{tr('With help.')} {text}" if proud and run.assisted else text), proud
    if reason := run.why_unranked():
        return phrases.unranked(tr, reason), False
    if by_policy := context.policy.standing(tr, run):
        return by_policy
    if records.first:
        return tr("Your first record for this puzzle!"), True
    if records.moves and records.time:
        return tr("New record: fewest moves and best time!"), True
    if records.moves:
        return tr("New record: fewest moves!"), True
    if records.time:
        return tr("New record: best time!"), True
    if best := context.profile.results.best(run.puzzle):
        moves = phrases.moves(tr, best.fewest_moves)
        return tr("Your best: {moves}, {time}", moves=moves, time=tr.tenths(best.seconds)), False
    return "", False


def _daily_standing(context: Context, run: Run, records: Records) -> tuple[str, bool]:
    tr = context.tr
    if run.day and run.day > context.today:
        return tr("This day has not come yet here, so it does not count."), False
    assert run.day
    result = context.profile.daily_results.own_result(run.day)
    if result is None and run.finished_by_solver:
        return tr("The solver finished, so this day is still yours to solve."), False
    if result is None or not records.day:
        return tr("Only your first finish of a daily puzzle counts."), False
    days = context.profile.daily_results.streak(context.today)
    if not result.on_the_day or (context.today - run.day).days > days:
        return tr("Entered in the calendar."), True
    return words.streak(tr, days), True
