"""Decides of each record outside the template whether it is a move, is not, or leaves a doubt.

Titles and totals stand before and after the moves. What a program prints between them, it prints
again and again, so a line there that stands alone is not understood.
"""

from collections import Counter
from itertools import compress, count

from ..text.language import later
from .move_list import Found, Track, Written
from .reading import SHORT_LIST, Reader, Stray
from .remarks import Remark, UnclearLine
from .tokens import words_of

_MOST_TITLES = 2
_SHARED_WORDS = 3


def sort_strays(records: Track[Written | Stray], reader: Reader) -> Found:
    assert reader.template
    kinds = list(records.kinds)
    strays = {index: kind for index, kind in enumerate(kinds) if isinstance(kind, Stray)}
    places = list(compress(count(), map(strays.__contains__, records.order))) if strays else []
    regular = len(records) - len(places)
    families = [strays[records.order[place]].words for place in places]
    # A stray has as many moves before it as its place exceeds its number among the strays.
    are_between = [0 < place - number < regular for number, place in enumerate(places)]
    inner, counts = set(compress(families, are_between)), Counter(families)
    variety = Counter(stray.words for stray in strays.values())
    usual, is_marked = words_of(reader.shape), reader.template.is_marked
    moves = [kind if isinstance(kind, Written) else None for kind in kinds]
    other = moves.copy()
    found = Found(Track(), has_guessed_pegs=reader.template.is_guess)
    for place, is_between in zip(places, are_between, strict=True):
        line, index = records.lines[place], records.order[place]
        words, blanks, move, is_clear, is_prompted, is_torn, size, is_ambiguous = strays[index]
        is_repeated = counts[words] >= min(SHORT_LIST, max(2, regular - 1))
        found.size = found.size or ((line, size) if size else None)
        if is_prompted and not (is_repeated or is_between):
            moves[index], is_suspect = move, False
        elif (
            move
            and is_clear
            and (words in inner or not words or move.disk)
            and (variety[words] > 1 or not is_repeated)
        ):
            # A base case often has words of its own, which are nearly those of the other moves.
            is_twin = len(words & usual) >= max(_SHARED_WORDS, min(len(words), len(usual)))
            moves[index] = other[index] = move
            is_suspect = not (is_twin and words in inner and variety[words] > 1)
        elif is_torn or (is_between and blanks and not is_repeated):
            raise UnclearLine(line)
        else:
            other[index] = move
            near = range(max(0, place - 1), min(len(records), place + 2))
            if all(records.lines[n] != line or records.order[n] in strays for n in near):
                found.skipped.add(line)
            # A template with little to show for it may be the noise, and this line the list.
            is_weak = regular < SHORT_LIST or (is_between and usual and not is_marked)
            is_rival = move and is_between and variety[words] > 1
            is_suspect = bool(is_rival or (is_weak and blanks >= (2 if is_marked or usual else 1)))
        found.suspect = found.suspect or (line if is_suspect or is_ambiguous else None)
        if moves[index] != other[index] and len(found.doubtful) <= _MOST_TITLES:
            found.doubtful.append(line)
    dropped = [each for n, each in strays.items() if other[n] and not moves[n]]
    if sum(each.is_clear for each in dropped) > _MOST_TITLES:  # It is a second list.
        raise UnclearLine(found.doubtful[0])
    if dropped:
        message = later("Line {line} could be a move, but is taken for a title or a remark.")
        line = records.first_line(dropped[0])
        found.caution = Remark(message, line=line)
    found.moves = records.mapped(moves)
    source, target, *_ = list(found.moves.kinds)[found.moves.order[-1]]
    if source == target and not is_marked and regular >= SHORT_LIST:  # Positions would end so.
        found.suspect = found.suspect or found.moves.lines[-1]
    found.other = records.mapped(other) if found.doubtful else None
    return found
