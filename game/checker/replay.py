"""Plays a list and gives the verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import islice
from random import Random
from typing import IO, NamedTuple

from ..engine import Move, Position, Puzzle, Refusal, WrongDisk, has_way, peg_name, solve
from ..formats import parse_puzzle
from ..text import Remark, msgid
from .decoding import find_encoding, rereadable
from .move_list import Ambiguity, AskedMove, FoundMoves, MoveList, Skipped, Unreadable
from .settling import UNCHECKED_GOAL, settle
from .slips import find_slip
from .source import find_moves

_shared_move = cache(Move)  # A million moves to watch then share a few objects.


class Verdict(StrEnum):
    """What a readable list amounts to."""

    OPTIMAL = "optimal"
    SOLVED = "solved"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"


class Mistake(NamedTuple):
    """The first illegal move of a list."""

    line: int
    reason: Refusal


@dataclass(frozen=True)
class Outcome:
    """The verdict on a list, with how the list was read."""

    verdict: Verdict
    puzzle: Puzzle
    goal_given: bool
    position: Position  # The disks stand so after the last legal move.
    moves: int
    minimum: int
    mistake: Mistake | None
    listed: MoveList
    skipped: Skipped
    encoding: str
    note: Remark | None = None  # The note names the likely slip, or else what was not checked.

    @property
    def solves(self) -> bool:
        return self.verdict in (Verdict.OPTIMAL, Verdict.SOLVED)

    @property
    def illegal_move(self) -> Move | None:
        """The mistake as a board can draw it, unless it has no two pegs."""
        if not self.mistake:
            return None
        disk, source, target = self.listed.asked[self.listed.written.order[self.moves]]
        if source is None and disk and disk <= self.puzzle.disks:
            source = self.position.peg_of(disk)
        if source is None or source == target:
            return None
        return Move(disk or self.position.top(source) or 0, source, target)

    def legal_moves(self) -> list[Move]:
        pegs, moves = list(self.puzzle.start), []
        for disk, source, target in islice(self.listed, self.moves):
            disk = disk or pegs.index(source or 0) + 1
            moves.append(_shared_move(disk, pegs[disk - 1], target))
            pegs[disk - 1] = target
        return moves


def check(stream: IO[bytes], fields: Mapping[str, str]) -> Outcome:
    """Judge a list. `fields` are puzzle keys; what they leave open, the list settles."""
    given = given_puzzle(fields)
    with rereadable(stream) as file:
        encoding = find_encoding(file)
        found = find_moves(file, encoding, given.pegs, given.start if "start" in fields else None)
    outcome = _judge(found, given, fields, encoding)

    def forces_refusal(ambiguity: Ambiguity) -> bool:
        if not ambiguity.rival or (ambiguity.is_slight and outcome.solves):
            return not outcome.solves
        try:
            other = _judge(replace(found, moves=ambiguity.rival()), given, fields, encoding)
        except Unreadable:  # That reading names no pegs of this list.
            return False
        is_better = other.solves > outcome.solves or other.moves > outcome.moves
        return other.verdict is Verdict.OPTIMAL if ambiguity.is_slight else is_better

    for ambiguity in found.ambiguities:
        if forces_refusal(ambiguity):
            raise ambiguity.refusal
    slip = None
    if not outcome.solves:
        slip = find_slip(outcome.listed, outcome.puzzle, goal_given=outcome.goal_given)
    return replace(outcome, note=found.crash or slip or outcome.note)


def given_puzzle(fields: Mapping[str, str]) -> Puzzle:
    """The puzzle's limits are checked later, once its disks are known."""
    if fields.get("start", "").strip().lower() == "random":
        raise Unreadable(msgid("A random start cannot be checked: give the position itself."))
    return _puzzle(fields, allow_flaw=True)


def _judge(found: FoundMoves, given: Puzzle, fields: Mapping[str, str], encoding: str) -> Outcome:
    listed, sized = settle(found, given, fields)
    has_goal = "goal" in fields
    puzzle = _puzzle(sized, allow_flaw=not has_goal)
    made, position, mistake = _play(puzzle, listed)
    if not has_goal:
        puzzle = _puzzle({**sized, "goal": peg_name(_apparent_goal(puzzle, position))})
    minimum = solve(puzzle).length
    verdict = Verdict.ILLEGAL if mistake else Verdict.UNFINISHED
    if not mistake and puzzle.is_solved(position):
        verdict = Verdict.OPTIMAL if made <= minimum else Verdict.SOLVED
    note = UNCHECKED_GOAL if has_goal and UNCHECKED_GOAL in listed.remarks else None
    judged = verdict, puzzle, has_goal, position, made, minimum, mistake
    return Outcome(*judged, listed, found.skipped, encoding, found.caution or note)


def _puzzle(fields: Mapping[str, str], *, allow_flaw: bool = False) -> Puzzle:
    return parse_puzzle(fields, Random(0), to_play=False, allow_flaw=allow_flaw)


def _apparent_goal(puzzle: Puzzle, position: Position) -> int:
    """Where the largest disk has gone; if nowhere yet, the last peg that the tower could go to."""
    home, is_scattered = puzzle.start[-1], not puzzle.start.is_tower
    goals = [peg for peg in reversed(range(puzzle.pegs)) if peg != home] + [home] * is_scattered
    if position[-1] != home or (position.is_tower and is_scattered):
        goals.insert(0, position[-1])
    for peg in goals:
        if has_way(replace(puzzle, goal=peg)):
            return peg
    if puzzle.rules.flaw(puzzle.start):
        return goals[0]  # The parser will name the flaw.
    raise Unreadable(msgid("No tower can be built under these limits. Give the goal with --goal."))


def _play(puzzle: Puzzle, listed: MoveList) -> tuple[int, Position, Mistake | None]:
    """Plain moves run fast on stacks. From the first that is not plain, the engine judges."""
    stacks = [[puzzle.disks + 1, *puzzle.start.stack(peg)] for peg in range(puzzle.pegs)]
    roads = () if puzzle.rules.added else puzzle.rules.roads
    steps = [
        (stacks[source or 0], stacks[target] if (source, target) in roads else [0], disk)
        for disk, source, target in listed.asked
    ]
    order, plain = listed.written.order, len(listed.written)
    for made, (below, onto, disk) in enumerate(map(steps.__getitem__, order)):
        if below[-1] >= onto[-1] or (disk != below[-1] and disk is not None):
            plain = made
            break
        onto.append(below.pop())
    where = {disk: peg for peg, stack in enumerate(stacks) for disk in stack[1:]}
    position = Position(where[disk] for disk in sorted(where))
    for made in range(plain, len(order)):
        move = _move_or_refusal(puzzle, position, listed.asked[order[made]])
        if not isinstance(move, Move):
            return made, position, Mistake(listed.written.lines[made], move)
        position = position.after(move)
    return len(order), position, None


def _move_or_refusal(puzzle: Puzzle, position: Position, order: AskedMove) -> Move | Refusal:
    disk, source, target = order
    if disk is not None and not 1 <= disk <= puzzle.disks:
        return WrongDisk(disk, None)
    source = position.peg_of(disk or 1) if source is None else source
    if disk is not None and position.top(source) not in (None, disk):
        return WrongDisk(disk, source)
    return puzzle.rules.judge(position, source, target)
