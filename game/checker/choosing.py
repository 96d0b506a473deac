"""Decides which records are moves, and what the verdict must not hang on.

Titles and totals stand before and after the moves. What a program prints between them, it prints
again and again.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import islice

from ..text import Remark, msgid
from .move_list import Doubt, Look, Reading, Record, Track, Unreadable, When, Written
from .words import LARGE, numbers_in

_FEW = 3  # Fewer records than this show no pattern.
_MOST_DOUBTS = 20
NO_MOVES = msgid("No moves were found. Write one in each line, like “A -> C”.")
_SUMMARY = msgid("Line {line} is read as a title or a summary, not as a move.")
_TALLY = msgid("The lines from {line} on count how often each road was used, and are not moves.")


def choose_moves(track: Track) -> tuple[Reading, list[Doubt]]:
    records = {code: record for record, code in track.codes.items()}
    counts, inner, closing = _survey(track, records)
    families: dict[tuple[Look, int], list[str]] = defaultdict(list)
    for code in counts:
        families[records[code].look, records[code].words].append(code)
    written = {code: move for code in counts if (move := records[code].move)}
    moves: dict[str, Written[str]] = {}
    lone = []
    for (look, _), codes in families.items():
        if look >= (Look.JOINED if inner.isdisjoint(codes) else Look.UNLIKE):
            moves |= {code: written[code] for code in codes}
        if inner.isdisjoint(codes) and sum(map(counts.__getitem__, codes)) < _FEW:
            lone += [code for code in codes if records[code].may_sum_up]
    tally = _tally({code: records[code] for code in written}, moves.keys() - lone, counts)
    sure = Reading(track, {code: moves[code] for code in moves.keys() - {*lone, *tally}})
    if not sure.moves:
        raise Unreadable(NO_MOVES, next(track.lines(records), None))

    def line_of(*codes: str) -> int:
        return next(track.lines(codes))

    def refusal(code: str) -> Unreadable:
        return records[code].unclear(line_of(code))

    # A lone line that names the start and the goal restates the task.
    at_home = [code for code in lone if written[code].source == sure.move(0).source]
    restating = [code for code in at_home if written[code].target == sure.move(-1).target]
    summaries = [code for code in restating if records[code].look < Look.PROMPTED]
    left_out = {*tally, *summaries, *(code for code in at_home if code in closing)}
    moves = {code: move for code, move in moves.items() if code not in left_out}
    remarks = [Remark(_SUMMARY, line=line_of(code)) for code in restating if code in left_out]
    remarks += [Remark(_TALLY, line=line_of(*tally))] if tally else []
    sizes = [(code, n) for code in counts if (n := records[code].size)]
    size = (line_of(sizes[0][0]), sizes[0][1]) if sizes else None
    reading = Reading(track, moves, size=size, remarks=tuple(remarks))

    # A second size may begin a second run.
    resized = [code for code, n in sizes if n != sizes[0][1] and code not in written]
    doubts = [Doubt(refusal(code), When.FAILING) for code in resized[:1]]
    total = sum(map(counts.__getitem__, moves))
    pairs = sum(n for code, n in counts.items() if records[code].look is Look.PAIR)
    for (look, words), codes in families.items():
        if not Look.TEXT <= look < Look.USUAL or codes[0] in tally:
            continue
        n, is_inner = sum(map(counts.__getitem__, codes)), not inner.isdisjoint(codes)
        is_move, whens = codes[0] in moves, []
        if not is_move and _is_unclear(look, n, total, pairs, is_inner, has_words=bool(words)):
            whens.append(When.ALWAYS)
        elif is_inner and look >= Look.TORN and look is not Look.TWIN:
            whens.append(When.FAILING)
        elif not is_move and look >= Look.UNLIKE and not {*codes} <= {*restating}:
            whens.append(When.PASSING)
        doubts += [Doubt(refusal(codes[0]), when) for when in whens]
        if codes[0] in written:
            flipped = {code: written[code] for code in moves.keys() ^ (written.keys() & codes)}
            is_open = look in (Look.UNLIKE, Look.JOINED) and codes[0] not in left_out
            rival = partial(replace, reading, moves=flipped)
            doubts.append(Doubt(refusal(codes[0]), When.BETTER if is_open else When.FAILING, rival))
        if len(doubts) > _MOST_DOUBTS:
            return reading, [Doubt(doubts[-1].refusal, When.ALWAYS)]
    return reading, doubts


def _survey(track: Track, records: Mapping[str, Record]) -> tuple[Counter[str], set[str], set[str]]:
    """How often each code occurs, and which stand between two usual moves, or after the last."""
    counts: Counter[str] = Counter()
    marks = {ord(code): "\n" if each.look is Look.USUAL else code for code, each in records.items()}
    outline = inner = closing = ""
    for _, text in track.texts(records):
        counts.update(text)
        opening, mark, rest = (outline + text.translate(marks)).partition("\n")
        inner, _, closing = rest.rpartition("\n")
        outline = mark.join(
            "".join({*part.replace("\n", "")}) for part in (opening, inner, closing)
        )
    return counts, {*inner}, {*closing}


def _tally(records: Mapping[str, Record], moves: set[str], counts: Counter[str]) -> list[str]:
    """The records of one shape, if they give each road once with the true number of its uses."""
    roads = {code: each.move[:2] for code, each in records.items() if each.move}
    for shape in islice({(each.words, each.numbers): 0 for each in records.values()}, _MOST_DOUBTS):
        codes = [code for code, each in records.items() if (each.words, each.numbers) == shape]
        uses = {roads[code]: 0 for code in codes}
        for code in moves.difference(codes):
            uses[roads[code]] = uses.get(roads[code], 0) + counts[code]
        is_whole = sum(map(counts.__getitem__, codes)) == len(uses) >= _FEW and any(uses.values())
        told = ((uses[roads[code]], numbers_in(records[code].text)) for code in codes)
        if is_whole and any(shape[1]) and all({n, min(n, LARGE)} & {*said} for n, said in told):
            return codes
    return []


def _is_unclear(
    look: Look, n: int, moves: int, pairs: int, is_inner: bool, *, has_words: bool
) -> bool:
    """Whether no verdict can be given if a family of `n` records is left out."""
    is_lone = n < min(_FEW, moves - 1) or moves < _FEW
    if (look is Look.TORN and (is_lone or not is_inner)) or (
        is_lone and is_inner and look > Look.TEXT
    ):
        return True
    # What repeats more often than the moves may be the real list.
    if look is Look.PAIR:
        return pairs > max(moves, 2)
    is_repeated = n >= _FEW and (moves == 2 or (moves == 1 and has_words))
    return is_repeated or (look is Look.UNLIKE and moves < _FEW)
