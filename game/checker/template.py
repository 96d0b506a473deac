"""Finds what a program prints between the two pegs of every move.

Nothing here plays a move, so no reading can be chosen for making the list right.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .words import FROM, LINK, STEM, TO, TOWER, usual_places

_NAME, _NUMBER, _DISK, _LETTER = r"[^\W\d]+", r"\d+", r"#\d+", "[A-Z]"
_REACH = 14  # The two pegs of a move are fewer tokens apart.
_MOST_SHAPES = 200
_TASK = re.compile(rf"(?:{TOWER.pattern})[^#?:]*(?::\W*)?$")
_DISK_TO_PEG = re.compile(rf"(?: (?!{FROM})[^ A-Z]+)? {LINK} (?:[^ A-Z]+ )?")
_LONG_ROW = re.compile(r"\d( \S | )(?:\d+\1){4}|\d \d \d+ [).:] \d \d \d")


class Template(NamedTuple):
    """How a list writes a move. The fields before `move` rank it, the weightiest first."""

    variety: int  # Variety is 0 if the pegs never change, 1 if two take turns, and 2 if more do.
    has_source: bool  # There is no source in "disk 1 to C".
    is_linked: bool  # An arrow or a word for "to" stands between the pegs.
    is_no_call: bool  # A call names three pegs.
    naming: int  # Naming is 0 for numbers, 1 for words and 2 for capital letters.
    fit: int  # The fit falls with each peg beyond those of the puzzle.
    moves: int
    both_vary: bool
    has_no_number: bool
    move: str  # This pattern's groups are the first peg, the joint and the second peg.
    peg: str
    is_reversed: bool
    names_three: bool  # Most moves name the third peg too.

    def rank(self) -> tuple[object, ...]:
        return self[: self._fields.index("move")]

    def outnumbers(self, other: "Template") -> bool:
        """Whether it has more moves, and pegs that are no less likely."""
        ours, theirs = ((each.is_no_call, each.naming, each.fit) for each in (self, other))
        return self.moves > other.moves and ours >= theirs


def find_templates(lines: Sequence[str], pegs: int) -> list[Template]:
    # Lines that differ only in their numbers have the same shapes.
    forms = Counter(re.sub(r"\d+", "0", line) for line in dict.fromkeys(lines))
    shapes = Counter(shape for form, n in forms.items() for shape in [*_shapes(form.split())] * n)
    tried = (_template(lines, pegs, *shape) for shape, _ in shapes.most_common(_MOST_SHAPES))
    return sorted(filter(None, tried), key=Template.rank, reverse=True)


def _shapes(tokens: list[str]) -> Iterator[tuple[str, str, str, str]]:
    """Patterns for any two tokens of a kind and the joint between them, and their place."""
    kinds = [_kind(token, _NAME) for token in tokens]
    form = [_kind(token, _LETTER) or re.escape(token) for token in tokens]
    for a, first in enumerate(kinds):
        for b, second in enumerate(kinds[a + 1 : a + _REACH], a + 1):
            joint = " ".join(["", *form[a + 1 : b], ""])
            # Columns all have one joint. Two look-around signs tell them apart, for before and
            # after: "=" needs another column there, and "!" forbids one.
            is_row = first == _NUMBER and b - a < 3 and _NUMBER not in joint
            if second in (_NAME, _NUMBER) and first in (second, _DISK):
                places = ("!!", "=!", "==", "!=") if is_row else ("", "!!")[: 1 + (joint == " ")]
                yield from ((first, joint, second, place) for place in places)


def _kind(token: str, name: str) -> str:
    return next((kind for kind in (name, _NUMBER, _DISK) if re.fullmatch(kind, token)), "")


def _template(
    lines: Sequence[str], peg_count: int, first: str, joint: str, second: str, place: str
) -> Template | None:
    has_source = first != _DISK
    if not (has_source or _DISK_TO_PEG.fullmatch(joint)):
        return None
    move = bare = rf"(?<![#\w])({first})({joint})({second})\b"
    if place:
        move = rf"(?<{place[0]}(?<!#){second[:-1]}{joint}){move}(?{place[1]}{joint}{second})"
    found = re.findall(f"(?={move})", "\n".join(lines))
    pegs = _pegs([(a if has_source else b, b) for a, _, b in found], joint, place)
    if not pegs or "to" in pegs or len(pegs) > 5:
        return None
    has_letters = all(re.fullmatch(_LETTER, name) for name in pegs)
    names = (name + r"\w*" * (len(name) == STEM) for name in sorted(pegs))
    peg = rf"(?<!#)\b(?:{'[ABC]' if pegs <= {*'ABC'} else '|'.join(names)})\b"
    slot = _LETTER if has_letters else rf"\d|{peg}" if second == _NUMBER else peg
    move = (bare if second == _NAME else move).replace(f"({second})", f"({slot})")
    seen = [each for line in lines for each in re.finditer(move, line) if each[3][:STEM] in pegs]
    if not seen:
        return None

    pairs, texts = [(each[1], each[3]) for each in seen], {each.string for each in seen}
    text = seen[0].string
    lead, link = (re.split(rf"\d|{peg}", t)[-1] for t in (text[: seen[0].start()], seen[0][2]))
    is_towards = re.search(TO, lead) or not re.search(rf"{LINK}|[A-Z]\b", link)
    is_reversed = bool(is_towards and re.search(FROM, link))
    is_linked = is_reversed or bool(re.search(LINK, link))
    varies = len(set(pairs)) > 1 and (len(texts) > 1 or len(pairs) > 2)
    is_said = (is_linked or re.search(FROM, lead)) and not all(map(_TASK.search, texts))
    is_bare = not re.search(r"[^\W\d]{2}", re.sub(peg, "", text)) and text not in ("1 2 3", "0 1 2")
    # The disks in a picture are always in one order, and a long row has no clear pairs.
    is_picture = first == _NUMBER and (all(a >= b for a, b in pairs) or _LONG_ROW.search(text))
    if not (varies or is_said or is_bare) or (is_picture and not is_linked):
        return None
    named = [re.findall(peg, text) for text in texts]
    return Template(
        variety=varies * (1 + (len(pegs) > 2)),
        has_source=has_source,
        is_linked=is_linked,
        is_no_call=second == _NUMBER or not all(len(each) == len(set(each)) == 3 for each in named),
        naming=has_letters + (second == _NAME),
        fit=-max(peg_count, len(pegs)),
        moves=sum(a != b and (a[:STEM] in pegs or not has_source) for a, b in pairs),
        both_vary=all(len(set(column)) > 1 for column in zip(*pairs, strict=True)),
        has_no_number=_NUMBER not in joint,
        move=move,
        peg=peg,
        is_reversed=is_reversed or "←" in joint,
        names_three=sum(len(each) == len({*each}) == 3 for each in named) > 0.8 * len(named) > 1,
    )


def _pegs(pairs: list[tuple[str, str]], joint: str, place: str) -> set[str]:
    """The few values that take turns in two places, and any that are usual names of pegs."""
    names = {n for a, b in pairs if len(a + b) > 2 or a.isupper() == b.isupper() for n in (a, b)}
    is_linked = re.search(LINK, joint)
    if all(map(str.isdigit, names)):
        return {name for name in names if int(name) <= 5} or (names if is_linked else set())
    if len(letters := {name for name in names if re.fullmatch(_LETTER, name)}) > 2:
        return letters
    known = {name[:STEM] for name in names if usual_places((name.lower(),), 3) or not name[1:]}
    ways = {(a[:STEM], b[:STEM]) for a, b in pairs if a[:STEM] != b[:STEM]}
    left, right = {a for a, _ in ways}, {b for _, b in ways}
    # The words of a sentence also follow each other, but each has only one neighbour.
    is_mixed = is_linked or left == right or len(ways) > min(len(left), len(right))
    both = left & right if is_mixed and (place or joint != " ") else set()
    return left | right if both and len(both | known) < 3 else both | known
