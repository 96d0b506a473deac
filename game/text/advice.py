"""A hint in words."""

from ..engine import Move, NamedRoads, Position, Puzzle, Solver, blockers, peg_name, third_peg
from . import phrases
from .language import Translator, msgid


def advice(tr: Translator, solver: Solver, position: Position, move: Move) -> str:
    """The move with its reason, or with the moves left where no short reason is true."""
    if reason := why(tr, solver.puzzle, position):
        # The next move is the last of the chain, and clears the way of the one before it.
        *blocked, move = blockers(position, solver.puzzle.goal, NamedRoads.CLASSIC)
        fields = phrases.move_fields(move)
        if len(blocked) < 2:
            return reason + " " + tr("Move disk {disk} to {target}.", **fields)
        clears = msgid("Move disk {disk} to {target}, out of disk {other}’s way.")
        return f"{reason} {tr(clears, other=blocked[-1].disk, **fields)}"
    way = solver.way_from(position)
    assert way, "the solver knew the move, so it knows the way"
    left = tr.plural("The goal is {n} move away.", "The goal is {n} moves away.", way.length)
    return f"{phrases.instruction(tr, move)}. {left}"


def why(tr: Translator, puzzle: Puzzle, position: Position) -> str | None:
    """The reason for the best move, where a short one is true."""
    if not (puzzle.is_classic and (chain := blockers(position, puzzle.goal, NamedRoads.CLASSIC))):
        return None
    disk, source, goal = chain[0]
    facts = {"disk": disk, "goal": peg_name(goal), "spare": peg_name(third_peg(source, goal))}
    if len(chain) == 1:
        return tr("Disk {disk} must reach {goal}, and nothing is in its way.", **facts)
    if disk == 2:
        return tr("Disk 2 must reach {goal}, so disk 1 must wait on {spare}.", **facts)
    if disk == 3:
        return tr("Disk 3 must reach {goal}, so disks 1 and 2 must gather on {spare}.", **facts)
    many = msgid("Disk {disk} must reach {goal}, so disks 1 to {last} must gather on {spare}.")
    return tr(many, last=disk - 1, **facts)
