"""Pictures of the pegs: to set aside beside moves, or to read where a list has nothing else."""

import re
from collections.abc import Iterable

from ..engine.position import PEG_LETTERS, Position
from ..text.language import later
from .move_list import Found, Track, Written
from .remarks import Remark, Unreadable
from .settling import usual_places
from .tokens import DISK, has_direction, plain, tokens_of

_GROUP = r"[\[(][\d\s,]{0,200}[\])][\s,;|]*"
_LABELLED = rf"\w{{1,12}} ?[:=|→]?\s*{_GROUP}"
_LETTERED = r"[A-Ea-e] ?[:=][\d\s,;|-]{0,200}"
# Each pattern for a whole picture comes with one for its stacks. A word such as "peg" may recur.
_PICTURES = (
    (rf"\b((?:[^\W\d]+ )?){_LABELLED}(?:\1{_LABELLED}){{2,4}}", r"(\w+)\W*?[\[(]([\d\s,]*)"),
    (f"(?:{_GROUP}){{3,5}}", r"()[\[(]([\d\s,]*)"),
    (rf"\b((?:[^\W\d]+ )?){_LETTERED}(?:\1{_LETTERED}){{2,4}}", r"([a-e]) ?[:=]([^a-z]*)"),
)
_ONE_STACK = re.compile(r"\s*(?:[^\W\d]+ )?[A-Ea-e] ?[:=|→\[][\d\s,|\[\]()-]*")
_LONGEST_PICTURE = 1000


def split_off_picture(text: str, smallest: int = 1) -> tuple[str, Position | None]:
    """In a list of moves some number would recur, as no disk does in a picture."""
    for picture, stack in _PICTURES if len(text) < _LONGEST_PICTURE else ():
        if found := re.search(picture, text):
            labels, stacks = zip(*re.findall(stack, found[0].lower()), strict=True)
            places = usual_places(labels, len(labels))
            is_named = len(set(places.values())) == len(labels)
            pegs = [places[each] for each in labels] if is_named else range(len(labels))
            pairs = zip(pegs, stacks, strict=True)
            disks = sorted((int(n), peg) for peg, each in pairs for n in re.findall(r"\d+", each))
            disks = [each for each in disks if each[0] >= smallest]  # A 0 may fill an empty place.
            if disks and [disk for disk, _ in disks] == list(
                range(smallest, len(disks) + smallest)
            ):
                rest = f"{text[: found.start()]} {text[found.end() :]}"
                return rest, Position(peg for _, peg in disks)
    return text, None


def read_positions(lines: Iterable[tuple[int, str]], pegs: int, start: Position | None) -> Found:
    found = Found(Track(), remarks=[Remark(later("The moves are those between the positions."))])
    before = start
    held: list[str] = []
    for number, line in lines:
        text = plain(line)
        if _ONE_STACK.fullmatch(text[:_LONGEST_PICTURE]):  # Each peg has a line of its own.
            held.append(
                re.sub(r"^.*?(\w) ?[:=|→\[]", r"\1:", text).replace("[", "").replace("]", "")
            )
            if len(held) < pegs:
                continue
            text, held = " ".join(held), []
        if not found.size:
            smallest = 0 if split_off_picture(text, 0)[1] and re.search(r"\b0\b", text) else 1
        rest, position = split_off_picture(text, smallest)
        if spelt := re.fullmatch(r"\W*(?:\d+\W+)?([A-E]{3,64})\W*", text):
            position = Position.parse(spelt[1])
        tokens = tokens_of(rest.lstrip("→ "))
        could_be_more = (
            has_direction(tokens) or any(map(DISK.fullmatch, tokens)) or rest.count("[") >= pegs
        )
        if position and not before:  # Many programs print only after each move.
            before = Position.tower(len(position), position[-1])
        if before and position and len(before) == len(position) and max(position) < pegs:
            changed = [n for n, peg in enumerate(position) if peg != before[n]]
            is_upside_down = not found.moves and before.is_tower and any(changed)
            could_be_more |= len(changed) > 1 or is_upside_down
            for n in changed:
                source, target = (PEG_LETTERS[each[n]].lower() for each in (before, position))
                found.moves.add(number, Written(source, target, n + 1))
            before = position
            found.size = found.size or (number, len(position))
        elif position:
            could_be_more = True
        elif re.search(r"\w", text):
            found.skipped.add(number)
        if could_be_more and before:
            message = later(
                "This is not a position one move from the last. Print one after every move, like "
                "“[3, 2] [] [1]”, and give any start but a tower with --start."
            )
            raise Unreadable(message, number)
    return found
