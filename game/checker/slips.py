"""The well-known slips, told from the moves that a program with each would print."""

from itertools import islice

from ..engine import peg_name
from ..engine.program import GOAL, START, Call, Line, Pegs, Program, trace
from ..text import Remark, msgid
from .replay import Outcome

_COMPARED_MOVES = 127
_SWAPS = ((1, 0, 2), (2, 1, 0), (0, 2, 1))
_ORDERS = ((0, 1, 2), (1, 2, 0), (2, 0, 1), *_SWAPS)
_SWAPPED = {
    (True, False): msgid("It looks as if two arguments are swapped in the first recursive call."),
    (False, True): msgid("It looks as if two arguments are swapped in the second recursive call."),
    (True, True): msgid("It looks as if two arguments are swapped in a recursive call."),
}
_WRONG_GOAL = msgid("The goal is wrong: the main call may have {peg} and {goal} swapped.")
_WRONG_SIZE = msgid(
    "These moves are right for n = {n}, not {disks}: check the number of disks and the base case."
)


def find_slip(outcome: Outcome) -> Remark | None:
    """For a list that does not solve the puzzle."""
    puzzle, length = outcome.puzzle, len(outcome.reading)
    disks, home, usual = length.bit_length(), puzzle.start[0], Program()
    if not (puzzle.is_classic and puzzle.start.is_tower and length == 2**disks - 1):
        return None
    moves = [move[:2] for move in islice(outcome.asked_moves(), _COMPARED_MOVES)]

    def prints(program: Program, pegs: Pegs) -> bool:
        tops = (stack[-1] for stack in trace(program, disks, pegs))
        printed = ((top.pegs[START], top.pegs[GOAL]) for top in tops if top.line is Line.MOVE)
        return [*islice(printed, _COMPARED_MOVES)] == moves

    if right := next((pegs for pegs in _ORDERS if pegs[0] == home and prints(usual, pegs)), None):
        if disks != puzzle.disks:
            return Remark(_WRONG_SIZE, n=disks, disks=puzzle.disks)
        peg, goal = peg_name(right[GOAL]), peg_name(puzzle.goal)
        return (
            Remark(_WRONG_GOAL, peg=peg, goal=goal) if outcome.goal_given and peg != goal else None
        )
    # The tower may be said to start on another peg only because of the swap.
    outer = [pegs for pegs in _ORDERS if pegs[0] in (home, 0) and disks > 1]
    first = any(prints(usual._replace(first=c), p) for c in _swaps(usual.first) for p in outer)
    second = any(prints(usual._replace(second=c), p) for c in _swaps(usual.second) for p in outer)
    return Remark(_SWAPPED[first, second]) if first or second else None


def _swaps(call: Call) -> list[Call]:
    a, b, c = call.pegs
    return [call._replace(pegs=(swap[a], swap[b], swap[c])) for swap in _SWAPS]
