"""What only the whole list can tell: which peg each name is, and how many disks there are."""

import re
from collections.abc import Sequence
from itertools import accumulate

from ..engine.position import PEG_LETTERS, peg_name
from ..engine.puzzle import MOST_WATCHED_DISKS, Puzzle
from ..text.language import later
from ..text.phrases import quote
from .move_list import Order, Track, Written
from .remarks import Remark, Unreadable
from .template import STEM
from .tokens import Record

# These names have an order of their own, which matters to --goal and to the rules of roads.
_ORDERED = (
    *["xyz", "pqr", "lmr", "lcr", "lsp", "sad", "sat", "std", "shd", "sht", "zpc", "zpd"],
    *["spc", "spd", "абвгд", "авс"],  # The last is Cyrillic too.
    ("i", "ii", "iii", "iv", "v"),
    ("left|lew.*|link.*", "mid.*|cent.*|srod.*|mitt.*", "right|praw.*|recht.*"),
    ("first|one|pierw.*", "second|two|drug.*", "third|three|trzec.*", "fourth|czwar.*", "fifth"),
)
_ROLES = (
    "source|src|start.*|origin|initial|zrod.*|pocz.*",
    "aux.*|spare|help.*|te?mp.*|buf.*|via|pom.*|mid.*|inter.*",
    "target|de?st.*|goal|end|fin.*|cel.*|docel.*|kon.*",
)
_DISKS = r"dis[kc]s|rings|plates|dysk(?:i|ow)|kr(?!ok)\S{1,4}k(?:i|\S{1,2}w)|scheiben|диск(?:и|ів)"
_SIZE = re.compile(
    rf"(?<![:=] )\b(\d+)(?: (?:- )?(?:{_DISKS})| - disk|(?<=\b1) disk)\b"
    rf"|\b(?:{_DISKS}|disk count)(?: \(.*?\))?(?:\W+(?:is|to|wynosi|n))?\W+(\d+)\W*(?:$|[^\W\d])"
)
_NO_SIZE = re.compile(r"moved|przeniesion|remaining|left|pozosta|(?:ma(?:x|ks)\w*|up to)\W*\d+ \w")
UNCHECKED_GOAL = Remark(later("The names of the pegs do not tell which is the goal."))


def is_about_a_tower(record: Record) -> bool:
    """Such a line sets the task or traces a call."""
    whole = rf"\b(?:{_DISKS})\b|\b(?:tower|wiez[ae]|turm|вежу)\b(?! \w\b)"
    return bool(re.search(whole, " ".join(record).lower()))


def asks_for_input(record: Record) -> bool:
    text = " ".join(record).lower()
    return bool(re.search(rf"[:?=→]\W*$|^\D*\b(?:{_DISKS})\W*$", text))


def stated_size(record: Record) -> int | None:
    text = " ".join(record).lower()
    found = not _NO_SIZE.search(text) and _SIZE.search(text)
    return int(found[1] or found[2]) or None if found else None


def is_usual_name(word: str) -> bool:
    return any(_places([word], family) for family in (_ROLES, *_ORDERED))


def usual_places(names: Sequence[str], pegs: int) -> dict[str, int]:
    """The pegs of as many names as one known set of names has."""
    first = 0 if "0" in names else 1
    usual = [f"{letter.lower()}|{peg + first}" for peg, letter in enumerate(PEG_LETTERS)]
    roles = [*_ROLES[:2], *["$^"] * (pegs - 3), _ROLES[2]]
    return max((_places(names, each) for each in (usual, roles, *_ORDERED)), key=len)


def name_pegs(moves: Track[Written], given: Puzzle, remarks: list[Remark]) -> dict[str, int]:
    pegs = given.pegs
    names = list(dict.fromkeys(name for move in moves.kinds for name in move[:2] if name))
    places = usual_places(names, pegs)
    stems = list(dict.fromkeys(name[:STEM] if len(names) > pegs else name for name in names))
    is_usual = all(re.fullmatch("[a-e0-5]", name) for name in names)
    if (
        (len(places) < len(names) or max(places.values()) >= pegs)
        and len(stems) <= pegs
        and not is_usual
    ):
        places = _by_use(moves, names, stems, given)
        if places.get(peg_name(given.goal).lower()) is None:
            remarks.append(UNCHECKED_GOAL)
    for move in moves.kinds:
        for name in filter(None, move[:2]):
            if name not in places:
                message = later("“{name}” is not one of the pegs of this list.")
            elif places[name] >= pegs:
                message = later("There is no peg “{name}” among {pegs}. For more, use --pegs.")
            else:
                continue
            raise Unreadable(message, moves.first_line(move), name=quote(name.upper()), pegs=pegs)
    if any(name.upper() != peg_name(peg) for name, peg in places.items()):
        ordered = sorted(places, key=places.__getitem__)
        pairs = ", ".join(f"{quote(name.upper())} = {peg_name(places[name])}" for name in ordered)
        remarks.append(Remark(later("Pegs: {names}."), names=pairs))
    return places


def _places(names: Sequence[str], family: Sequence[str]) -> dict[str, int]:
    pairs = (
        (name, peg) for name in names for peg, each in enumerate(family) if re.fullmatch(each, name)
    )
    return dict(pairs)


def _by_use(
    moves: Track[Written], names: Sequence[str], stems: list[str], given: Puzzle
) -> dict[str, int]:
    """Names with no order of their own: the list is taken to go from the start to the goal."""
    stem = {name: name if name in stems else name[:STEM] for name in names}
    known = _places(stems, PEG_LETTERS[: given.pegs].lower())
    is_plain = given.start.is_tower and given.rule_set.pegs_are_alike and not given.pattern
    if not is_plain or not all(move.source for move in moves.kinds):
        message = later("It is unclear which peg is which. Call them A, B and C, like “A -> C”.")
        raise Unreadable(message, moves.lines[0])
    last = stem[list(moves.kinds)[moves.order[-1]].target]
    for name, peg in ((stems[0], given.start[0]), (last, given.goal)):
        if name not in known and peg not in known.values():
            known[name] = peg
    free = (peg for peg in range(given.pegs) if peg not in known.values())
    known |= zip([each for each in stems if each not in known], free, strict=False)
    return {name: known[each] for name, each in stem.items()}


def orders_of(moves: Track[Written], places: dict[str, int], remarks: list[Remark]) -> list[Order]:
    # A single 0 in a list that starts with disk 1 is a mistake, not a way of counting.
    shift = int(list(moves.kinds)[moves.order[0]].disk == 0)
    if shift:
        remarks.append(Remark(later("The list counts disks from 0; this report counts from 1.")))
    return [
        Order(None if disk is None else disk + shift, places.get(source or ""), places[target])
        for source, target, disk, _ in moves.kinds
    ]


def count_disks(
    moves: Track[Written], orders: Sequence[Order], stated: tuple[int, int] | None, home: int
) -> tuple[int, Remark]:
    if stated:
        line, disks = stated
        origin = Remark(later("The number of disks is stated in line {line}."), line=line)
    elif disks := max(order.disk or 0 for order in orders):
        line = moves.first_line(list(moves.kinds)[[order.disk for order in orders].index(disks)])
        origin = Remark(later("The number of disks is the highest that the list names."))
    else:
        changes = [(order.source == home) - (order.target == home) for order in orders]
        lifted = max(accumulate(map(changes.__getitem__, moves.order), initial=0))
        message = later("The number of disks is the number lifted off {peg}.")
        return min(max(1, lifted), MOST_WATCHED_DISKS), Remark(message, peg=peg_name(home))
    if disks > MOST_WATCHED_DISKS:
        message = later("A tower can have at most {most} disks.")
        raise Unreadable(message, line, most=MOST_WATCHED_DISKS)
    return disks, origin
