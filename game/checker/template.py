"""Which of the blanks in a shape are the pegs and the disk.

Nothing here plays a move, so no reading can be chosen for making the list right.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from .move_list import Written
from .tokens import DISK, FROM, NAME, NUMBER, TO, Record, blanks_in, is_number

STEM = 3  # A name keeps so many letters in every grammatical case.
MOST_BLANKS = 12
_MOST_PEGS = 5
_RARELY = 7  # A slip comes once in so many rows at most, and fewer rows prove little.
_FILLERS = {"nr", "no", "number", "numer", "of", "size", "id"}


class Template(NamedTuple):
    """The places in a record that hold its move."""

    source: int | None
    target: int
    disk: int | None
    is_disk_named: bool  # A word says that the number is a disk.
    is_marked: bool  # An arrow or a word says which way the move goes.
    is_guess: bool  # Other numbers of the record might be the pegs just as well.

    def read(self, record: Record) -> Written:
        source = None if self.source is None else record[self.source].lower()
        disk = None if self.disk is None else int(record[self.disk])
        return Written(source, record[self.target].lower(), disk)


def find_names(lines: Iterable[Record]) -> set[str]:
    """The words that name pegs are the few that take turns in two places of the same tokens."""
    seen: dict[object, set[tuple[str, str]]] = defaultdict(set)
    forms = {tuple("0" if is_number(t) else t.lower() for t in each) for each in lines}
    alike = Counter(map(len, forms))
    fixed = Counter(
        (len(line), *each) for line in forms for each in enumerate(line) if each[1].isalpha()
    )
    for line in forms:
        # A word that has the same place in all such lines is part of the template.
        most = max(2, alike[len(line)])
        words = [n for n, t in enumerate(line) if t.isalpha() and fixed[len(line), n, t] < most]
        for number, a in enumerate(words):
            for b in words[number + 1 : number + _MOST_PEGS + 1]:
                seen[line[a - 1 : a], line[a + 1 : b], line[b + 1 : b + 2]].add((line[a], line[b]))
    names = {"ii", "iii", "iv"}
    for pairs in seen.values():
        left, right = ({word[:STEM] for word in side} for side in zip(*pairs, strict=True))
        fewest = min(len(left), len(right))
        is_few = len(left | right) <= _MOST_PEGS and len(left ^ right) <= 2
        # The keys of a record also follow each other, but always in one chain.
        if is_few and fewest > 1 and (left == right or len(pairs) > fewest):
            names.update(*pairs)
    return names


class Columns:
    """The values of each blank, over records that all have one shape."""

    def __init__(self, shape: Record, records: Sequence[Record]) -> None:
        self._first = records[0]
        self._rows = len(records)
        places = range(len(shape)) if blanks_in(shape) <= MOST_BLANKS else ()
        self._values = {n: [each[n].lower() for each in records] for n in places}
        numbers = [n for n in places if shape[n] == NUMBER]
        # A small letter that never changes is a word, as "z" is in Polish.
        names = [n for n in places if shape[n] == NAME]
        self._names = [n for n in names if self._varies(n) or not self._is_word(n)]
        self._blanks = sorted(self._names + numbers)
        self._disk = next(filter(self._follows_disk, numbers), None)
        self._numbers = [n for n in numbers if n != self._disk]

    def template(self, pegs: int) -> Template | None:
        named = self._named_pair()
        numbered, is_guess = self._numbered_pair(pegs)
        if named and (any(map(self._varies, named)) or not numbered):
            return self._template(*named)
        if numbered and not any(map(self._varies, self._names)):
            return self._template(*numbered, is_guess)
        # "Disk 1 to C" leaves the source out.
        template = self._template(None, self._blanks[-1] if self._blanks else 0)
        is_whole = template.disk is not None and template.disk < template.target
        has_source = len(self._names) > 1 or any(map(FROM.fullmatch, self._first[:-1]))
        return template if is_whole and template.is_marked and not has_source else None

    def _varies(self, place: int) -> bool:
        return len(set(self._values[place])) > 1

    def _is_word(self, place: int) -> bool:
        token = self._first[place]
        return len(token) == 1 and not token.isupper() and token not in "abcde"

    def _follows_disk(self, place: int) -> bool:
        before = (each.lower() for each in reversed(self._first[:place]) if each[0].isalnum())
        return bool(DISK.fullmatch(next((word for word in before if word not in _FILLERS), "")))

    def _lead_in(self, place: int) -> Record:
        return self._first[max((n + 1 for n in self._blanks if n < place), default=0) : place]

    def _says(self, source: int, target: int) -> bool:
        says_from = any(map(FROM.fullmatch, self._lead_in(source)))
        return says_from and any(map(TO.fullmatch, self._lead_in(target)))

    def _is_marked(self, first: int | None, second: int) -> bool:
        is_joined = any(each in "→←" or TO.fullmatch(each) for each in self._lead_in(second))
        return is_joined or (first is not None and self._says(second, first))

    def _named_pair(self) -> tuple[int, int] | None:
        likeness = {n: (self._varies(n), self._first[n].isupper()) for n in self._names}
        least = min(sorted(likeness.values())[-2:], default=(False, False))
        pairs = list(combinations((n for n in self._names if likeness[n] >= least), 2))
        if len(pairs) > 1:
            pairs = [pair for pair in pairs if self._says(*pair)] or [
                (a, b) for a, b in pairs if "→" in self._first[a:b] and b - a <= 3
            ]
        return pairs[0] if len(pairs) == 1 else None

    def _numbered_pair(self, pegs: int) -> tuple[tuple[int, int] | None, bool]:
        """Pegs are few and small, and a move seldom has the same one twice."""
        is_only = len(self._numbers) == 2
        free = [n for n in self._numbers if is_only or not self._is_counter(n)]
        ranked = []
        for a, b in combinations(free, 2):
            same = sum(map(str.__eq__, self._values[a], self._values[b]))
            counts = Counter(map(int, self._values[a] + self._values[b]))
            usual = counts.most_common(_MOST_PEGS if is_only else pegs)
            odd = counts.total() - sum(count for peg, count in usual if peg <= _MOST_PEGS)
            is_said = self._says(a, b) or self._says(b, a)
            if is_said or (same <= max(1, self._rows // _RARELY) and odd <= self._rows // _RARELY):
                is_joined = b == a + 2 and self._first[a + 1] == "→"
                ranked.append(
                    (is_said or is_joined, self._varies(a) + self._varies(b), -same - odd, (a, b))
                )
        if not ranked:
            return None, False
        best, *others = sorted(ranked, reverse=True)
        is_tied = any(other[:2] == best[:2] and other[2] >= best[2] - 1 for other in others)
        return best[3], not best[0] and (is_tied or (len(free) > 2 and self._rows < _RARELY))

    def _is_counter(self, place: int) -> bool:
        """Disks and pegs go up and down by turns. A counter does not, but for a slip of the pen."""
        numbers = list(map(int, self._values[place]))
        falls = sum(after < before for before, after in pairwise(numbers))
        is_steady = min(falls, self._rows - 1 - falls) <= self._rows // _RARELY
        return self._rows > 2 and is_steady and len(set(numbers)) > self._rows * 2 / 3

    def _template(self, first: int | None, second: int, is_guess: bool = False) -> Template:
        others = [n for n in self._numbers if n not in (first, second) and self._varies(n)]
        others = [n for n in others if self._rows > 2 and not self._is_counter(n)]
        disk = others[0] if self._disk is None and len(others) == 1 else self._disk
        facts = disk, self._disk is not None, self._is_marked(first, second), is_guess
        if first is not None and (self._says(second, first) or "←" in self._lead_in(second)):
            return Template(second, first, *facts)
        return Template(first, second, *facts)
