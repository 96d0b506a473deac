"""Plays a list and gives the verdict."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from random import Random
from typing import IO, NamedTuple

from ..engine.position import Move, Position, peg_name
from ..engine.puzzle import Puzzle, parse_puzzle
from ..engine.rules import Refusal, WrongDisk
from ..engine.solver import has_way, solve
from ..text.language import later
from .decoding import find_encoding, numbered_lines, rereadable
from .reading import Skipped, read_lines
from .remarks import Unreadable
from .settling import MoveList, Order, settle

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
    position: Position  # It is the position after the last legal move.
    moves: int
    minimum: int
    mistake: Mistake | None
    listed: MoveList
    skipped: Skipped
    encoding: str

    @property
    def solves(self) -> bool:
        return self.verdict in (Verdict.OPTIMAL, Verdict.SOLVED)

    def legal_moves(self) -> list[Move]:
        return list(_play(self.puzzle, self.listed))


def check(stream: IO[bytes], fields: Mapping[str, str]) -> Outcome:
    """Judge a list. `fields` are puzzle keys; what they leave open, the list settles."""
    if fields.get("start", "").strip().lower() == "random":
        raise Unreadable(later("A random start cannot be checked: give the position itself."))
    given = _puzzle(fields, allow_flaw=True)  # Its limits are checked once its disks are known.
    with rereadable(stream) as source:
        encoding = find_encoding(source)
        reading = read_lines(numbered_lines(source, encoding))
    is_sized = fields.keys() & {"disks", "start", "colours"} or fields.get("goal", "").strip()[1:]
    listed = settle(reading, given.pegs, given.disks if is_sized else None)
    sized = {**fields, "disks": str(listed.disks)}
    puzzle = _puzzle(sized, allow_flaw="goal" not in fields)

    pegs = list(puzzle.start)
    made = 0
    for move in _play(puzzle, listed):
        pegs[move.disk - 1] = move.target
        made += 1
    position = Position(pegs)
    if "goal" not in fields:
        puzzle = _puzzle({**sized, "goal": peg_name(_apparent_goal(puzzle, position))})
    mistake = None
    if made < len(listed.written):
        order = listed.orders[listed.written.order[made]]
        mistake = Mistake(listed.written.lines[made], _why_not(puzzle, position, order))

    minimum = solve(puzzle).length
    if mistake:
        verdict = Verdict.ILLEGAL
    elif not puzzle.is_solved(position):
        verdict = Verdict.UNFINISHED
    else:
        verdict = Verdict.OPTIMAL if made <= minimum else Verdict.SOLVED
    return Outcome(
        verdict=verdict,
        puzzle=puzzle,
        goal_given="goal" in fields,
        position=position,
        moves=made,
        minimum=minimum,
        mistake=mistake,
        listed=listed,
        skipped=reading.skipped,
        encoding=encoding,
    )


def _puzzle(fields: Mapping[str, str], *, allow_flaw: bool = False) -> Puzzle:
    return parse_puzzle(fields, Random(0), to_play=False, allow_flaw=allow_flaw)


def _apparent_goal(puzzle: Puzzle, position: Position) -> int:
    """Where the largest disk has gone; if nowhere yet, the last peg that the tower could go to."""
    home = puzzle.start[-1]
    goals = [peg for peg in reversed(range(puzzle.pegs)) if peg != home]
    if position[-1] != home or (position.is_tower and not puzzle.start.is_tower):
        goals.insert(0, position[-1])
    if not puzzle.start.is_tower:
        goals.append(home)
    for peg in goals:
        if has_way(replace(puzzle, goal=peg)):
            return peg
    if puzzle.rule_set.flaw(puzzle.start):
        return goals[0]  # The parser will name the flaw.
    raise Unreadable(later("No tower can be built under these limits. Give the goal with --goal."))


def _play(puzzle: Puzzle, listed: MoveList) -> Iterator[Move]:
    """The moves before the first illegal one."""
    moves = _play_by_size_and_road(puzzle, listed)
    return _within_limits(puzzle, moves) if puzzle.rule_set.has_limits else moves


def _within_limits(puzzle: Puzzle, moves: Iterator[Move]) -> Iterator[Move]:
    flaw = cache(puzzle.rule_set.flaw)
    position = puzzle.start
    for move in moves:
        position = position.after(move)
        if flaw(position):
            return
        yield move


def _play_by_size_and_road(puzzle: Puzzle, listed: MoveList) -> Iterator[Move]:
    """Stacks make a move cost the same in any tower."""
    floor = puzzle.disks + 1
    pegs = range(puzzle.pegs)
    stacks = [[floor, *puzzle.start.stack(peg)] for peg in pegs]
    allowed = [[puzzle.rule_set.allows(source, target) for target in pegs] for source in pegs]
    for named, source, target in listed:
        if source is None:
            source = next((peg for peg in pegs if stacks[peg][-1] == named), target)
        disk = stacks[source][-1]
        if disk >= stacks[target][-1] or named not in (None, disk) or not allowed[source][target]:
            return
        stacks[target].append(stacks[source].pop())
        yield _shared_move(disk, source, target)


def _why_not(puzzle: Puzzle, position: Position, order: Order) -> Refusal:
    disk, source, target = order
    if disk is not None:
        if not 1 <= disk <= puzzle.disks:
            return WrongDisk(disk, None)
        source = position.peg_of(disk) if source is None else source
        if position.top(source) not in (None, disk):
            return WrongDisk(disk, source)
    assert source is not None
    refusal = puzzle.rule_set.judge(position, source, target)
    assert not isinstance(refusal, Move)
    return refusal
