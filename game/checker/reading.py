"""Cuts every line into records by the list's template, and tells how like a move each is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .move_list import Look, Record, Written
from .template import Template
from .words import DISK, FROM, LINK, TOWER, numbers_in, stated_size

_PROMPT = re.compile(rf"(?:\?|\bn\b|{TOWER.pattern})\W*(?:\(.*\)\W*)?$")
_CALL = re.compile(r"\w \(")
_GAP = "\n"  # In a frame, which is the text round a move, this stands for each of its pegs.
_THIRD_PEG = "@"
_MORE = {_THIRD_PEG, "→→"}  # These words show a part of a further move.
_LEAST_SHARE = 0.45  # The smallest disk makes half the moves.


class Reader:
    """Reads lines by the wording that is most usual for a move in a sample."""

    def __init__(self, template: Template, sample: Iterable[str]) -> None:
        self.template, peg = template, template.peg
        numbers = rf"(?<!\d )(?<!\d , )({peg})( [^\d|]*?)({peg})(?!(?: ,)? \d)"
        self._any_pair = rf"({peg})( (?:\S+ ){{0,9}}?)({peg})" if template.naming else numbers
        frames = [frame for line in sample for _, frame in self._cut(line, template.move)]
        counts, layouts = Counter(map(self._words, frames)), Counter(map(_layout, frames))

        def rank(frame: str) -> tuple[int, ...]:
            words = self._words(frame)
            is_task = _THIRD_PEG in words or TOWER.search(frame)
            return (
                counts[words] > 1,
                not is_task,
                "#" in frame,
                counts[words],
                layouts[_layout(frame)],
            )

        usual = max(reversed(frames), key=rank)
        self._usual = self._words(usual)
        self.has_words = bool(self._usual)
        self._lead = re.sub(r"\d+", r"\\d+", re.escape(usual.split(_GAP)[0].strip("([{ ")))
        # A number with no label may be the disk. Its place counts from the end of the frame.
        may_name_disk = template.has_source and "#" not in usual
        is_peg = template.names_three and not template.naming
        width = len(numbers_in(usual)) if may_name_disk and not is_peg else 0
        rows = [row for f in frames if len(row := numbers_in(f)) >= width and not stated_size(f)]
        columns = {place: [row[-place] for row in rows] for place in range(1, width + 1) if rows}
        places = (n for n, each in columns.items() if _are_disks(each))
        self.disk_place = next(places, 0)

    def records(self, text: str, line: str) -> Iterator[Record]:
        fitting = [*self._cut(text, self.template.move)]
        parts = fitting or [*self._cut(text, self._any_pair)] or [(None, text)]
        for move, frame in parts:
            if move and fitting and len(numbers := numbers_in(frame)) >= self.disk_place > 0:
                move = move._replace(disk=numbers[-self.disk_place])
            if move and len(fitting) == 1 and self.template.names_three and "←" not in text:
                move = self._by_words(move, text)
            lead = re.match(rf"(.*?){self._lead}[(\[{{ ]*{_GAP}", frame) if fitting else None
            words = self._words(frame)
            look = self._look(move, frame, words, lead[1] if lead else "", len(fitting))
            size = None if look is Look.USUAL else stated_size(lead[1] if lead else frame)
            is_prose = any(word[1:] and word.isalpha() for word in words - self._usual)
            may_sum_up = bool(move and is_prose and len(parts) == 1 and "#" not in text)
            # Mere text is told apart only by its length, as no two lines of it need be alike.
            family = hash(words) if words and look > Look.TEXT else len(words)
            layout = _layout(frame) if move else ()
            yield Record(look, line.strip()[:80], move, family, layout, size, may_sum_up)

    def _cut(self, text: str, pattern: str) -> Iterator[tuple[Written[str] | None, str]]:
        lead, *parts = re.split(pattern, text)
        for first, joint, second, gap in zip(*[iter(parts)] * 4, strict=True):
            # Between two moves in a line, the first keeps as many tokens as follow the last.
            tail = " ".join(gap.split(" ")[: parts[-1].count(" ") + 1])
            frame, lead = _GAP.join([lead, joint, tail]), gap[len(tail) :]
            disk = re.search(r"#(\d+)", first + frame)
            if self.template.is_reversed and pattern == self.template.move:
                first, second = second, first
            source = None if "#" in first else first.lower()[:40]
            yield (
                Written(source, second.lower()[:40], numbers_in(disk[1])[0] if disk else None),
                frame,
            )

    def _by_words(self, move: Written[str], text: str) -> Written[str]:
        """Of three pegs in a line, the words for "from" and "to" may pick two."""
        peg = self.template.peg
        found = [re.findall(rf"{word} (?:\S+ ){{0,2}}?({peg})", text) for word in (FROM, LINK)]
        names = [each[0].lower()[:40] for each in found if len(each) == 1]
        return Written(names[0], names[1], move.disk) if len({*names}) == 2 else move

    def _words(self, frame: str) -> frozenset[str]:
        """With all arrows as one word, and a sign for any further peg."""
        text = re.sub(self.template.peg, _THIRD_PEG, frame) if self.template.naming else frame
        words = re.findall(rf"[^\W\d]+|{_THIRD_PEG}", text.lower())
        return frozenset([*words, "".join(re.findall("[→←]", frame))]) - {""}

    def _look(
        self,
        move: Written[str] | None,
        frame: str,
        words: frozenset[str],
        before: str,
        fitting: int,
    ) -> Look:
        """`before` stands in front of the usual words. `fitting` counts the line's moves."""
        usual = self._usual
        shared, own = len(words & usual), words - usual - {"→"}
        if not move:
            if not re.search(rf"{self.template.peg}|[→←]|{DISK}|^\W*\d[\W\d]*$", frame):
                return Look.TEXT
            is_alike = shared > len(usual) / 2 or "→" in words
            if is_alike and sum(len(word) > 1 for word in own) < 2:
                return Look.TORN
            return Look.PAIR if words == usual and " " in frame else Look.HINT
        if fitting and words == usual:
            return Look.USUAL
        # A piped program gets no echo of its input, so its first move shares the prompt's line.
        if before and self._words(frame[len(before) :]) == usual and not stated_size(before):
            if _PROMPT.search(before) or re.search("[:=→] *$", before):
                return Look.PROMPTED
            if re.search("[a-z]{2}", self._lead):
                return Look.JOINED
        if fitting > 2 or (fitting and own and own <= _MORE):
            return Look.TORN if own & _MORE else Look.JOINED
        is_call = _THIRD_PEG in own if fitting else _THIRD_PEG in words or _CALL.search(frame)
        if (is_call or TOWER.search(" ".join(own))) and "#" not in frame:
            return Look.HINT
        # A base case often has words of its own, which are nearly those of the other moves.
        if shared >= max(2, min(len(words), len(usual)) - 1):
            return Look.TWIN
        if "#" in frame or (self.template.naming and not own):
            return Look.JOINED
        return Look.UNLIKE if fitting or re.search(LINK, frame) else Look.PAIR


def _layout(frame: str) -> tuple[int, ...]:
    return tuple(len(numbers_in(part)) for part in frame.split(_GAP))


def _are_disks(numbers: list[int]) -> bool:
    """No count of steps or of disks is negative, so such a number can only be a wrong disk."""
    least = max(1, _LEAST_SHARE * len(numbers))
    return -1 in numbers or least < numbers.count(min(numbers)) < len(numbers)
