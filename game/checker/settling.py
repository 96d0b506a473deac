"""What only the whole list can tell: which peg is which, where the tower starts, and its size."""

import re
from collections.abc import Mapping
from itertools import accumulate

from ..engine import MOST_WATCHED_DISKS, Puzzle, peg_name
from ..text import Remark, msgid
from ..text.phrases import quote
from .move_list import AskedMove, FoundMoves, MoveList, Track, Unreadable, Written
from .words import STEM, usual_places

Fields = Mapping[str, str]
UNCHECKED_GOAL = Remark(msgid("The names of the pegs do not tell which is the goal."))
_NO_SUCH_PEG = msgid("“{name}” is not one of the pegs of this list.")
_TOO_FEW_PEGS = msgid("There is no peg “{name}” among {pegs}. For more, use --pegs.")


def settle(found: FoundMoves, given: Puzzle, fields: Fields) -> tuple[MoveList, Fields]:
    """The list, and the puzzle's keys with its size and its start."""
    moves, remarks = found.moves, [*found.remarks]
    places = _name_pegs(moves, given, remarks)
    # A single 0 in a list that starts with disk 1 is a mistake, not a way of counting.
    if shift := moves[0].disk == 0:
        remarks.append(Remark(msgid("The list counts disks from 0; this report counts from 1.")))
    asked = [
        AskedMove(None if disk is None else disk + shift, places.get(source or ""), places[target])
        for source, target, disk in moves.distinct
    ]
    is_free = not fields.keys() & {"start", "goal"}
    home = (asked[moves.order[0]].source or 0) if is_free else 0
    if fields.keys() & {"disks", "start", "colours"} or fields.get("goal", "").strip()[1:]:
        disks, origin = given.disks, Remark(msgid("The number of disks was given as an option."))
    else:
        disks, origin = _count_disks(found, asked, home)
    if is_free:
        fields = {**fields, "start": peg_name(home) * disks}
        message = msgid("The tower is taken to start on {peg}, where the first move lifts from.")
        remarks.insert(0, Remark(message, peg=peg_name(home)))
    return MoveList(disks, moves, asked, [origin, *remarks]), {**fields, "disks": str(disks)}


def _count_disks(found: FoundMoves, asked: list[AskedMove], home: int) -> tuple[int, Remark]:
    moves, named = found.moves, [order.disk or 0 for order in asked]
    # A total of moves that follows a piped prompt looks like the answer to it.
    if found.size and not 3 < found.size[1] == len(moves):
        line, disks = found.size
        origin = Remark(msgid("The number of disks is stated in line {line}."), line=line)
    elif all(order.disk is not None for order in asked):
        line, disks = moves.lines[moves.order.index(named.index(max(named)))], max(named)
        origin = Remark(msgid("The number of disks is the highest that the list names."))
    else:
        changes = [(order.source == home) - (order.target == home) for order in asked]
        lifted = max(1, *named, max(accumulate(map(changes.__getitem__, moves.order))))
        message = msgid("The number of disks is the number lifted off {peg}.")
        return min(lifted, MOST_WATCHED_DISKS), Remark(message, peg=peg_name(home))
    if disks > MOST_WATCHED_DISKS:
        message = msgid("A tower can have at most {most} disks.")
        raise Unreadable(message, line, most=MOST_WATCHED_DISKS)
    return disks, origin


def _name_pegs(moves: Track[Written], given: Puzzle, remarks: list[Remark]) -> dict[str, int]:
    pegs = given.pegs
    names = list(dict.fromkeys(name for move in moves.distinct for name in move[:2] if name))
    stems = {name: name[:STEM] if len(names) > pegs else name for name in names}
    places = usual_places(tuple(names), pegs)
    is_known = all(places.get(name, pegs) < pegs for name in names)
    is_plain = all(re.fullmatch("[a-e0-5]", name) for name in names)
    if not is_known and not is_plain and len(set(stems.values())) <= pegs:
        places = _by_use(moves, stems, given)
        remarks += [UNCHECKED_GOAL] * (peg_name(given.goal).lower() not in places)
    for name in names:
        if places.get(name, pegs) >= pegs:
            line = moves.first_line(next(move for move in moves.distinct if name in move))
            message = _TOO_FEW_PEGS if name in places else _NO_SUCH_PEG
            raise Unreadable(message, line, name=quote(name.upper()), pegs=pegs)
    if any(name.upper() != peg_name(peg) for name, peg in places.items()):
        names.sort(key=places.__getitem__)
        pairs = ", ".join(f"{quote(name.upper())} = {peg_name(places[name])}" for name in names)
        remarks.append(Remark(msgid("Pegs: {names}."), names=pairs))
    return places


def _by_use(moves: Track[Written], stems: dict[str, str], given: Puzzle) -> dict[str, int]:
    """Names with no order of their own: the list is taken to go from the start to the goal."""
    is_plain = given.start.is_tower and given.rules.pegs_are_alike and not given.pattern
    if not (moves[0].source and is_plain):
        message = msgid("It is unclear which peg is which. Call them A, B and C, like “A -> C”.")
        raise Unreadable(message, moves.lines[0])
    known = {name: peg for peg, name in enumerate("abcde"[: given.pegs]) if name in stems}
    known = known if len(known) > 1 else {}  # One such letter is only an initial.
    wishes = [(moves[0].source, given.start[0]), (moves[-1].target, given.goal)]
    for name, peg in [*wishes, *((name, peg) for name in stems for peg in range(given.pegs))]:
        if peg not in known.values():
            known.setdefault(stems[name], peg)
    return {name: known[stem] for name, stem in stems.items()}
