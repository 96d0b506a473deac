"""Finds a list's template from its beginning, and then sorts every line by it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice, permutations, repeat, takewhile
from typing import NamedTuple

from .decoding import Block
from .move_list import Track, Written
from .positions import split_off_picture
from .settling import asks_for_input, is_about_a_tower, is_usual_name, stated_size
from .tables import find_header
from .template import MOST_BLANKS, Columns, find_names
from .tokens import (
    NAME,
    Record,
    blanks_in,
    has_direction,
    plain,
    records_of,
    shape_of,
    tokens_of,
    words_of,
)

SHORT_LIST = 3  # Fewer records than this show no pattern.
_HEADER_LINES = 40
_SAMPLE_LETTERS = 20_000
_USUAL_SHARE = 0.6
_LARGE = re.compile(r"[1-9][0-9][0-9]+")


class Stray(NamedTuple):
    """A record that does not fit the template, as far as it matters."""

    words: frozenset[str] = frozenset()
    blanks: int = 0  # A direction counts as one.
    move: Written | None = None  # It could be this move.
    is_clear: bool = False  # That move has named pegs, or says which way it goes.
    is_prompted: bool = False  # That move fits the template, after some other words.
    is_torn: bool = False
    size: int | None = None
    is_ambiguous: bool = False  # It could as well be another move.


class Reader:
    """Reads lines by the shape in a sample that is most like a move, if any is."""

    def __init__(self, sample: list[str], pegs: int) -> None:
        self._pegs = pegs
        self._header = find_header(sample[:_HEADER_LINES])
        count = sum(1 for _ in takewhile(_SAMPLE_LETTERS.__gt__, accumulate(map(len, sample)))) + 1
        lines = [tokens for line in sample[:count] for tokens in self._tokens(line)]
        self._names = find_names(lines)
        self._ways: set[tuple[str | None, ...]] = set()  # These join two pegs of the sample.
        self.shape = self._best_shape(lines)
        if not self.shape:  # In a list of one move, no names take turns.
            self._names |= set(filter(is_usual_name, map(str.lower, set(chain(*lines)))))
            self.shape = self._best_shape(lines)
        self.template = self._templates.get(self.shape)
        self._is_counted = any(map(_LARGE.search, sample[len(sample) // 2 :]))

    def read(self, blocks: Iterable[Block]) -> Track[Written | Stray]:
        records: Track[Written | Stray] = Track()

        @lru_cache(maxsize=50_000)
        def kinds_in(line: str) -> tuple[int, ...]:
            cut = (
                each for tokens in self._tokens(line) for each in records_of(tokens, self._names)
            )
            found = [*map(self._sort, cut)] or [Stray() for _ in re.findall(r"^\W*\w", line)]
            return tuple(map(records.index_of, found))

        for first, text in blocks:
            # No peg or disk has three digits. With those made alike, a long list has few lines.
            is_counted = self._is_counted and "\\u" not in text
            found = list(
                map(kinds_in, (_LARGE.sub("100", text) if is_counted else text).split("\n"))
            )
            numbers = range(first, first + len(found))
            is_one_a_line = set(map(len, found)) == {1}
            records.order.extend(chain.from_iterable(found))
            records.lines.extend(
                numbers if is_one_a_line else chain(*map(repeat, numbers, map(len, found)))
            )
        return records

    def _tokens(self, line: str) -> Iterator[Record]:
        for part in line.split("\\n"):
            text = plain(self._header.spelt_out(part) if self._header else part)
            text = split_off_picture(text)[0]
            question, mark, rest = text.partition("?")
            is_asked = mark and is_about_a_tower(tokens_of(question))  # It may name pegs too.
            yield from map(tokens_of, (question, rest) if is_asked else (text,))

    def _best_shape(self, lines: list[Record]) -> Record:
        groups: dict[Record, list[Record]] = defaultdict(list)
        for record in chain.from_iterable(records_of(line, self._names) for line in lines):
            groups[shape_of(record, self._names)].append(record)
        self._templates = {s: Columns(s, each).template(self._pegs) for s, each in groups.items()}
        # A picture of the pegs has the same words and marks round more or fewer numbers.
        alike = Counter(frozenset(shape) for shape, each in groups.items() for _ in each)
        has_more = any(
            blanks_in(s) > 1 and len(groups[s]) * blanks_in(s) > MOST_BLANKS for s in groups
        )
        ranks = {}
        for shape, records in groups.items():
            if not (template := self._templates[shape]) or (has_more and len(records) < SHORT_LIST):
                continue
            varies = len({template.read(each)[:2] for each in records}) > 1
            is_named = shape[template.target] == NAME
            is_usual = is_named or len(records) >= alike[frozenset(shape)] * _USUAL_SHARE
            is_of_disks = template.is_disk_named or not is_about_a_tower(records[0])
            is_bare = not words_of(shape) and (is_named or blanks_in(shape) == 2)
            is_shown = is_usual and (is_bare or (varies and len(records) >= SHORT_LIST))
            if is_shown or (template.is_marked and is_of_disks):
                is_clear = template.is_marked or is_named
                ranks[shape] = varies, is_of_disks, is_clear, len(records), template.is_disk_named
        best = max(ranks, key=ranks.__getitem__, default=())
        if template := self._templates.get(best):
            pegs = {peg for each in groups[best] for peg in template.read(each)[:2]}
            self._ways = set(permutations(sorted(pegs, key=str)[:MOST_BLANKS], 2))
        return best

    def _sort(self, record: Record) -> Written | Stray:
        assert self.template
        shape = shape_of(record, self._names)
        words = words_of(shape)
        if shape == self.shape:
            return self.template.read(record)
        # A piped program gets no echo of its input, so its first move shares the prompt's line.
        before = record[: -len(self.shape)]
        last = (
            self.template.read(record[len(before) :])
            if shape[len(before) :] == self.shape
            else None
        )
        is_prompt = words and (words_of(self.shape) or asks_for_input(before))
        if last and is_prompt and not stated_size(before):
            return Stray(words, 2, last, is_prompted=True)
        kind = self.shape[self.template.target]
        own = self._templates.get(shape) or Columns(shape, [record]).template(self._pegs)
        if is_about_a_tower(record) and not (own and own.is_disk_named):
            return Stray(words, min(1, blanks_in(shape)), last, size=stated_size(record))
        if own and shape[own.target] == kind and (own.is_marked or kind == NAME):
            return Stray(words, 2, own.read(record), is_clear=True)
        if (moves := self._moves_within(record, shape)) and not stated_size(record):
            is_worded = bool(words_of(self.shape))
            return Stray(words, 2, moves[0], is_worded, is_ambiguous=len(moves) > 1)
        if own and shape[own.target] == kind:
            return Stray(words, 2, own.read(record))
        is_beginning = len(shape) > 1 and shape == self.shape[: len(shape)]
        lead = self.shape[: self.template.target]
        is_beginning |= (
            self.template.is_marked
            and blanks_in(lead) > 0
            and shape[: len(lead)] == lead
            and len(shape) <= len(self.shape)
        )
        is_torn = is_beginning or (has_direction(record) and not words and kind in shape)
        blanks = min(2, blanks_in(shape) + has_direction(record))
        return Stray(words, blanks, is_torn=is_torn, size=stated_size(record))

    def _moves_within(self, record: Record, shape: Record) -> list[Written]:
        """A note may stand before or after a move."""
        assert self.template
        width = len(self.shape)
        starts = (n for n in range(len(shape)) if shape[n : n + width] == self.shape)
        moves = [self.template.read(record[n : n + width]) for n in islice(starts, MOST_BLANKS)]
        return [move for move in moves if move[:2] in self._ways] or moves[:1]
