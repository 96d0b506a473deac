"""The engine's values in words."""

from typing import NamedTuple

from ..engine.position import Move, peg_name
from ..engine.puzzle import Puzzle
from ..engine.rules.classic import EmptyPeg, LargerOnSmaller, NoSuchPeg, SamePeg, WrongDisk
from ..engine.rules.roads import NamedRoads
from ..engine.rules.rule import Refusal
from ..engine.run import Unranked
from . import custom
from .language import Translator, msgid
from .rule_words import WORDS

_LONGEST_QUOTE = 32


class _NamedWords(NamedTuple):
    name: str
    task: str


_RULES = {
    NamedRoads.CLASSIC: _NamedWords(
        msgid("classic"),
        msgid(
            "Move all the disks to {goal}, one at a time, and never a larger one onto a smaller."
        ),
    ),
    NamedRoads.CYCLIC: _NamedWords(
        msgid("cyclic"),
        msgid(
            "Move all the disks to {goal}, only A → B → C → A, "
            "and never a larger one onto a smaller."
        ),
    ),
    NamedRoads.ADJACENT: _NamedWords(
        msgid("adjacent"),
        msgid(
            "Move all the disks to {goal}, one peg at a time, "
            "and never a larger one onto a smaller."
        ),
    ),
}
_UNRANKED = {
    Unranked.SOLVER: msgid("Not ranked: the solver made moves."),
    Unranked.HINT: msgid("Not ranked: a hint was used."),
    Unranked.UNDO: msgid("Not ranked: a move was undone."),
    Unranked.ASSISTED: msgid("Not ranked: played with help."),
    Unranked.RANDOM_START: msgid("Not ranked: the start was random."),
    Unranked.OTHER_START: msgid("Not ranked: it did not start from a tower on A."),
    Unranked.CUSTOM: msgid("Not ranked: records are for the plain towers."),
    Unranked.ONE_DISK: msgid("Not ranked: records begin at two disks."),
}


def quote(text: str) -> str:
    """Outside text, made short and harmless for one line of a screen or a terminal."""
    start = text[:_LONGEST_QUOTE].replace("\u00a0", " ")
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in start)
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def disks(tr: Translator, n: int) -> str:
    return tr.plural("{n} disk", "{n} disks", n)


def pegs(tr: Translator, n: int) -> str:
    return tr.plural("{n} peg", "{n} pegs", n)


def moves(tr: Translator, n: int) -> str:
    return tr.plural("{n} move", "{n} moves", n)


def rules(tr: Translator, value: NamedRoads) -> str:
    return tr(_RULES[value].name)


def variant(tr: Translator, puzzle: Puzzle) -> str:
    """All that tells a puzzle from others of its size: `3 pegs · cyclic · to B`."""
    parts = [pegs(tr, puzzle.pegs), *_named_rules(tr, puzzle), *custom.kinds(tr, puzzle)]
    if puzzle.goal != puzzle.pegs - 1 and not puzzle.pattern:
        parts.append(tr("to {peg}", peg=peg_name(puzzle.goal)))
    return " · ".join(parts)


def rules_in_full(tr: Translator, puzzle: Puzzle) -> list[str]:
    """For a report with no board to show them."""
    return [pegs(tr, puzzle.pegs), *_named_rules(tr, puzzle), *custom.added_rules(tr, puzzle.rules)]


def _named_rules(tr: Translator, puzzle: Puzzle) -> list[str]:
    return (
        []
        if puzzle.is_custom and puzzle.rules.named is NamedRoads.CLASSIC
        else [rules(tr, puzzle.rules.named)]
    )


def goal(puzzle: Puzzle) -> str:
    """As the key `goal` is written."""
    return str(puzzle.pattern or peg_name(puzzle.goal))


def task(tr: Translator, puzzle: Puzzle) -> str:
    """The rules in a sentence or a few."""
    if puzzle.is_custom:
        return custom.task(tr, puzzle)
    return tr(_RULES[puzzle.rules.named].task, goal=peg_name(puzzle.goal))


def move_fields(move: Move) -> dict[str, object]:
    return {"disk": move.disk, "source": peg_name(move.source), "target": peg_name(move.target)}


def instruction(tr: Translator, move: Move) -> str:
    return tr("Move disk {disk} from {source} to {target}", **move_fields(move))


def short_move(tr: Translator, move: Move) -> str:
    return tr("disk {disk}, {source} → {target}", **move_fields(move)).replace(" ", "\u00a0")


def refusal(tr: Translator, reason: Refusal) -> str:
    match reason:
        case NoSuchPeg():
            return tr("This board has no such peg.")
        case EmptyPeg(peg):
            return tr("Peg {peg} is empty.", peg=peg_name(peg))
        case LargerOnSmaller(disk, onto):
            return tr("Disk {disk} cannot go on disk {onto}.", disk=disk, onto=onto)
        case WrongDisk(disk, peg):
            if peg is None:
                return tr("This tower has no such disk.")
            return tr("Disk {disk} is not on top of {peg}.", disk=disk, peg=peg_name(peg))
        case SamePeg():
            return tr("A disk must go to another peg.")
    return WORDS[reason.key].refusal(tr, reason)


def unranked(tr: Translator, reason: Unranked) -> str:
    return tr(_UNRANKED[reason])


def no_way(tr: Translator) -> str:
    return tr("This puzzle has no solution: no way leads from its start to its goal.")


def dead_end(tr: Translator) -> str:
    return tr("The goal can no longer be reached from here.")


def working(tr: Translator) -> str:
    return tr("Working out the shortest way…")


def at_best(tr: Translator, n: int) -> str:
    return tr.plural("{n} move at best", "{n} moves at best", n)
