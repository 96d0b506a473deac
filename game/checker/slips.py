"""The well-known slips, told from the moves that a program with each would print."""

from collections.abc import Iterator
from itertools import combinations, islice, permutations

from ..engine.position import peg_name
from ..engine.program import GOAL, START, Call, Line, Pegs, Program, trace
from ..engine.puzzle import Puzzle
from ..text.language import later
from .move_list import MoveList
from .remarks import Remark

_COMPARED = 127  # moves
_SWAPPED = {
    (True, False): later("It looks as if two arguments are swapped in the first recursive call."),
    (False, True): later("It looks as if two arguments are swapped in the second recursive call."),
}


def find_slip(listed: MoveList, puzzle: Puzzle, *, goal_given: bool) -> Remark | None:
    """For a list that does not solve the puzzle."""
    disks = len(listed.written).bit_length()
    if (
        not puzzle.is_classic
        or not puzzle.start.is_tower
        or len(listed.written) != (1 << disks) - 1
    ):
        return None
    moves = [order[1:] for order in islice(listed, _COMPARED)]
    home = puzzle.start[0]

    def prints(program: Program, pegs: Pegs) -> bool:
        return all(a == b for a, b in zip(moves, _printed(program, disks, pegs), strict=False))

    orders = [(a, b, c) for a, b, c in permutations(range(3))]
    right = next((pegs for pegs in orders if pegs[0] == home and prints(Program(), pegs)), None)
    if right and disks != puzzle.disks:
        message = later(
            "These moves are right for n = {n}, not {disks}: "
            "check the number of disks and the base case."
        )
        return Remark(message, n=disks, disks=puzzle.disks)
    if right and goal_given and right[GOAL] != puzzle.goal:
        message = later("The goal is wrong: the main call may have {peg} and {goal} swapped.")
        return Remark(message, peg=peg_name(right[GOAL]), goal=peg_name(puzzle.goal))
    # The tower may be said to start on another peg only because of the swap.
    outer = [pegs for pegs in orders if pegs[0] in (home, 0)]
    usual = Program()
    firsts, seconds = (_swaps(call) for call in (usual.first, usual.second))
    in_first = any(prints(usual._replace(first=call), pegs) for call in firsts for pegs in outer)
    in_second = any(prints(usual._replace(second=call), pegs) for call in seconds for pegs in outer)
    if right or disks < 2 or not (in_first or in_second):
        return None
    either = later("It looks as if two arguments are swapped in a recursive call.")
    return Remark(_SWAPPED.get((in_first, in_second), either))


def _printed(program: Program, disks: int, pegs: Pegs) -> Iterator[tuple[int, int]]:
    tops = (stack[-1] for stack in trace(program, disks, pegs))
    return ((top.pegs[START], top.pegs[GOAL]) for top in tops if top.line is Line.MOVE)


def _swaps(call: Call) -> list[Call]:
    swapped = []
    for a, b in combinations(range(3), 2):
        start, goal, spare = ({a: b, b: a}.get(each, each) for each in call.pegs)
        swapped.append(call._replace(pegs=(start, goal, spare)))
    return swapped
