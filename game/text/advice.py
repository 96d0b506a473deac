"""A hint in words."""

from ..engine.coach import Reason, reason_for_next_move
from ..engine.position import Move, Position, peg_name
from ..engine.puzzle import Puzzle
from ..engine.solver import Solver
from . import phrases
from .language import Translator


def advice(tr: Translator, solver: Solver, position: Position, move: Move) -> str:
    """The move with its reason, or with the moves left where no short reason is true."""
    if reason := reason_for_next_move(solver.puzzle, position):
        return f"{_why(tr, reason)} {_what(tr, reason)}"
    way = solver.way_from(position)
    assert way, "the solver knew the move, so it knows the way"
    left = tr.plural("The goal is {n} move away.", "The goal is {n} moves away.", way.length)
    return f"{phrases.instruction(tr, move)}. {left}"


def why(tr: Translator, puzzle: Puzzle, position: Position) -> str | None:
    """The reason for the best move, where a short one is true."""
    reason = reason_for_next_move(puzzle, position)
    return _why(tr, reason) if reason else None


def _why(tr: Translator, reason: Reason) -> str:
    disk = reason.disk
    facts = {"disk": disk, "goal": peg_name(reason.goal), "spare": peg_name(reason.spare)}
    if reason.clears is None:
        return tr("Disk {disk} must reach {goal}, and nothing is in its way.", **facts)
    if disk == 2:
        return tr("Disk 2 must reach {goal}, so disk 1 must wait on {spare}.", **facts)
    if disk == 3:
        return tr("Disk 3 must reach {goal}, so disks 1 and 2 must gather on {spare}.", **facts)
    return tr(
        "Disk {disk} must reach {goal}, so disks 1 to {last} must gather on {spare}.",
        last=disk - 1,
        **facts,
    )


def _what(tr: Translator, reason: Reason) -> str:
    fields = phrases.move_fields(reason.move)
    if reason.clears in (None, reason.disk):
        return tr("Move disk {disk} to {target}.", **fields)
    return tr(
        "Move disk {disk} to {target}, out of disk {other}’s way.", other=reason.clears, **fields
    )
