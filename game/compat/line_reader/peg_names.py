"""Which peg each name in a list stands for."""

import re
from collections.abc import Iterable, Sequence

from ...checker.move_list import Track, Written
from ...checker.remarks import Unreadable
from ...engine.position import PEG_LETTERS
from ...text.language import later
from ...text.phrases import quote
from .vocabulary import PLACES, ROLES

# Initials of left, middle, right and of source, spare, target, in both languages.
_INITIALS = ("xyz", "lmr", "lcr", "lsp", "sad", "sat", "std", "shd", "sht", "zpc", "zpd", "pqr")


def name_pegs(moves: Track[Written], pegs: int) -> dict[str, int]:
    used = (name for move in moves.kinds for name in (move.source, move.target) if name)
    names = list(dict.fromkeys(used))
    first = 0 if "0" in names else 1
    usual = [f"{letter.lower()}|{peg + first}" for peg, letter in enumerate(PEG_LETTERS)]
    roles = [*ROLES[:2], *["$^"] * (pegs - 3), ROLES[2]]
    families: list[Sequence[str]] = [usual, roles, *PLACES, *_INITIALS]
    best = max((_places(names, family) for family in families), key=len)

    if len(best) < len(names) <= pegs and not _places(names, usual[:3]):
        return _by_use(names, moves, pegs)
    for move in moves.kinds:
        for name in filter(None, (move.source, move.target)):
            if name not in best:
                message = later("“{name}” is not one of the pegs of this list.")
            elif best[name] >= pegs:
                message = later("There is no peg “{name}” among {pegs}. For more, use --pegs.")
            else:
                continue
            raise Unreadable(message, moves.first_line(move), name=quote(name.upper()), pegs=pegs)
    return best


def _places(names: Iterable[str], family: Sequence[str]) -> dict[str, int]:
    return {
        name: peg
        for name in names
        for peg, pattern in enumerate(family)
        if re.fullmatch(pattern, name)
    }


def _by_use(names: Sequence[str], moves: Track[Written], pegs: int) -> dict[str, int]:
    """Names with no order of their own: the list starts on the first peg and ends on the last."""
    places = {name: peg for peg, name in enumerate(names)}
    last = list(moves.kinds)[moves.order[-1]].target
    if last != names[0]:
        places = {name: peg for peg, name in enumerate(n for n in names if n != last)}
        places[last] = pegs - 1
    return places
