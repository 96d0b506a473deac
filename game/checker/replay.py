"""Plays a list and gives the verdict."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import islice
from random import Random
from typing import IO, NamedTuple

from ..engine.position import Move, Position, peg_name
from ..engine.puzzle import Puzzle, parse_puzzle
from ..engine.rules import Refusal, WrongDisk
from ..engine.solver import has_way, solve
from ..text.language import later
from ..text.phrases import quote
from .decoding import find_encoding, numbered_lines, rereadable
from .move_list import Found, MoveList, Order, Skipped, Track, Written
from .remarks import Remark, UnclearLine, Unreadable
from .settling import UNCHECKED_GOAL, count_disks, name_pegs, orders_of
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
    position: Position  # It is the position after the last legal move.
    moves: int
    minimum: int
    mistake: Mistake | None
    listed: MoveList
    skipped: Skipped
    encoding: str
    note: Remark | None = None  # It names the likely slip, or else what was not checked.

    @property
    def solves(self) -> bool:
        return self.verdict in (Verdict.OPTIMAL, Verdict.SOLVED)

    @property
    def illegal_move(self) -> Move | None:
        """The mistake as a board can draw it, unless it has no two pegs."""
        if not self.mistake:
            return None
        disk, source, target = self.listed.orders[self.listed.written.order[self.moves]]
        if source is None and disk and disk <= self.puzzle.disks:
            source = self.position.peg_of(disk)
        if source is None or source == target:
            return None
        return Move(disk or self.position.top(source) or 0, source, target)

    def legal_moves(self) -> list[Move]:
        return list(islice(_moves(self.puzzle, self.listed), self.moves))


def check(stream: IO[bytes], fields: Mapping[str, str]) -> Outcome:
    """Judge a list. `fields` are puzzle keys; what they leave open, the list settles."""
    given = given_puzzle(fields)
    with rereadable(stream) as file:
        encoding = find_encoding(file)
        try:
            start = given.start if "start" in fields else None
            found = find_moves(file, encoding, given.pegs, start)
            outcome = _judge(found, found.moves, fields, encoding)
            _refuse_if_in_doubt(outcome, found, fields)
        except UnclearLine as error:
            line, text = next(
                each for each in numbered_lines(file, encoding) if each[0] in error.args
            )
            message = later(
                "“{text}” could be a move, but is written unlike the rest. "
                "Write every move alike, like “A -> C”, or take the line out."
            )
            raise Unreadable(message, line, text=quote(text.strip())) from None
    has_goal = outcome.goal_given
    slip = (
        None if outcome.solves else find_slip(outcome.listed, outcome.puzzle, goal_given=has_goal)
    )
    unchecked = UNCHECKED_GOAL if has_goal and UNCHECKED_GOAL in outcome.listed.remarks else None
    return replace(outcome, note=slip or found.caution or unchecked)


def given_puzzle(fields: Mapping[str, str]) -> Puzzle:
    """Its limits are checked later, once its disks are known."""
    if fields.get("start", "").strip().lower() == "random":
        raise Unreadable(later("A random start cannot be checked: give the position itself."))
    return _puzzle(fields, allow_flaw=True)


def _refuse_if_in_doubt(outcome: Outcome, found: Found, fields: Mapping[str, str]) -> None:
    """A verdict must not hang on an odd line, or on what a number was taken to mean."""
    if found.suspect and not outcome.solves:
        raise UnclearLine(found.suspect)
    if found.other and found.doubtful:
        with suppress(Unreadable):  # Those lines may name no pegs of this list.
            other = _judge(found, found.other, fields, outcome.encoding)
            if other.moves > outcome.moves or other.solves > outcome.solves:
                raise UnclearLine(found.doubtful[0])
    if found.has_guessed_pegs and not outcome.solves:
        message = later("It is unclear which of these numbers are pegs. Write “1 -> 3”.")
        raise Unreadable(message, found.moves.lines[0])
    if outcome.mistake and isinstance(outcome.mistake.reason, WrongDisk):
        if any(move.source is None for move in found.moves.kinds):
            return
        bare = found.moves.mapped(move._replace(disk=None) for move in found.moves.kinds)
        other = _judge(found, bare, fields, outcome.encoding)
        is_renumbered = other.solves and outcome.moves == 0 and other.moves > 1
        if is_renumbered or (found.has_guessed_disks and other.moves > outcome.moves):
            message = later(
                "The number here is not that of the disk which would move. "
                "Number the disks from the smallest, or leave the numbers out."
            )
            raise Unreadable(message, outcome.mistake.line)


def _settle(
    found: Found, moves: Track[Written], fields: Mapping[str, str]
) -> tuple[MoveList, dict[str, str]]:
    """The list, and the puzzle's keys with its size and its start."""
    given = given_puzzle(fields)
    remarks = list(found.remarks)
    orders = orders_of(moves, name_pegs(moves, given, remarks), remarks)
    is_free = not fields.keys() & {"start", "goal"}
    home = (orders[moves.order[0]].source or 0) if is_free else 0
    if fields.keys() & {"disks", "start", "colours"} or fields.get("goal", "").strip()[1:]:
        disks, origin = given.disks, Remark(later("The number of disks was given as an option."))
    else:
        disks, origin = count_disks(moves, orders, found.size, home)
    sized = {**fields, "disks": str(disks)}
    if is_free:
        sized["start"] = peg_name(home) * disks
        message = later("The tower is taken to start on {peg}, where the first move lifts from.")
        remarks.insert(0, Remark(message, peg=peg_name(home)))
    return MoveList(disks, moves, orders, [origin, *remarks]), sized


def _judge(
    found: Found, moves: Track[Written], fields: Mapping[str, str], encoding: str
) -> Outcome:
    listed, sized = _settle(found, moves, fields)
    puzzle = _puzzle(sized, allow_flaw="goal" not in fields)
    made, position = _play(puzzle, listed)
    if "goal" not in fields:
        puzzle = _puzzle({**sized, "goal": peg_name(_apparent_goal(puzzle, position))})
    minimum = solve(puzzle).length
    mistake = None
    if made < len(moves):
        verdict = Verdict.ILLEGAL
        mistake = _mistake(puzzle, position, listed.orders[moves.order[made]], moves.lines[made])
    elif not puzzle.is_solved(position):
        verdict = Verdict.UNFINISHED
    else:
        verdict = Verdict.OPTIMAL if made <= minimum else Verdict.SOLVED
    judged = verdict, puzzle, "goal" in fields, position, made, minimum, mistake
    return Outcome(*judged, listed, found.skipped, encoding)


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


def _play(puzzle: Puzzle, listed: MoveList) -> tuple[int, Position]:
    """How many moves are legal, and the position after them."""
    rule_set = puzzle.rule_set
    if rule_set.has_limits or any(order.source is None for order in listed.orders):
        position, made = puzzle.start, 0
        for move in _moves(puzzle, listed):
            if rule_set.judge(position, move.source, move.target) != move:
                break
            position, made = position.after(move), made + 1
        return made, position
    # Stacks make a move cost the same in any tower. A closed road leads to one that takes nothing.
    stacks = [[puzzle.disks + 1, *puzzle.start.stack(peg)] for peg in range(puzzle.pegs)]
    steps = [
        (stacks[source or 0], stacks[target] if rule_set.allows(source or 0, target) else [0], disk)
        for disk, source, target in listed.orders
    ]
    made = len(listed.written)
    for number, (below, onto, disk) in enumerate(map(steps.__getitem__, listed.written.order)):
        if below[-1] >= onto[-1] or (disk != below[-1] and disk is not None):
            made = number
            break
        onto.append(below.pop())
    where = {disk: peg for peg, stack in enumerate(stacks) for disk in stack[1:]}
    return made, Position(where[disk] for disk in sorted(where))


def _moves(puzzle: Puzzle, listed: MoveList) -> Iterator[Move]:
    """Each order with what it leaves out filled in. They make sense as far as they are legal."""
    pegs = list(puzzle.start)
    for disk, source, target in listed:
        if disk is None and source in pegs:
            disk = pegs.index(source) + 1
        if disk is None or not 1 <= disk <= len(pegs):
            return
        yield _shared_move(disk, pegs[disk - 1] if source is None else source, target)
        pegs[disk - 1] = target


def _mistake(puzzle: Puzzle, position: Position, order: Order, line: int) -> Mistake:
    disk, source, target = order
    if disk is not None and not 1 <= disk <= puzzle.disks:
        return Mistake(line, WrongDisk(disk, None))
    source = position.peg_of(disk or 1) if source is None else source
    if disk is not None and position.top(source) not in (None, disk):
        return Mistake(line, WrongDisk(disk, source))
    refusal = puzzle.rule_set.judge(position, source, target)
    assert not isinstance(refusal, Move)
    return Mistake(line, refusal)
