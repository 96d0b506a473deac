"""The engine's values in words."""

from ..engine import Move, NamedRoads, Puzzle, Refusal, Run, peg_name
from ..engine.rules.classic import EmptyPeg, LargerOnSmaller, NoSuchPeg, SamePeg, WrongDisk
from . import custom
from .language import Translator, msgid
from .rule_words import WORDS

NO_WAY = msgid("This puzzle has no solution: no way leads from its start to its goal.")
DEAD_END = msgid("The goal can no longer be reached from here.")
WORKING = msgid("Working out the shortest way…")
_NAMES = {
    NamedRoads.CLASSIC: msgid("classic"),
    NamedRoads.CYCLIC: msgid("cyclic"),
    NamedRoads.ADJACENT: msgid("adjacent"),
}
_TASKS = {
    NamedRoads.CLASSIC: msgid(
        "Move all the disks to {goal}, one at a time, and never a larger one onto a smaller."
    ),
    NamedRoads.CYCLIC: msgid(
        "Move all the disks to {goal}, only A → B → C → A, and never a larger one onto a smaller."
    ),
    NamedRoads.ADJACENT: msgid(
        "Move all the disks to {goal}, one peg at a time, and never a larger one onto a smaller."
    ),
}


def as_plain_line(text: str) -> str:
    """Outside text, made harmless for one line of a screen or a terminal."""
    spaced = text.replace("\u00a0", " ")  # Polish numbers are written with such spaces.
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in spaced)


def quote(text: str, longest: int = 32) -> str:
    return as_plain_line(text[:longest]) + "…" * (len(text) > longest)


def disks(tr: Translator, n: int) -> str:
    return tr.plural("{n} disk", "{n} disks", n)


def pegs(tr: Translator, n: int) -> str:
    return tr.plural("{n} peg", "{n} pegs", n)


def moves(tr: Translator, n: int) -> str:
    return tr.plural("{n} move", "{n} moves", n)


def rules(tr: Translator, value: NamedRoads) -> str:
    return tr(_NAMES[value])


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
    named = puzzle.rules.named
    return [] if puzzle.is_custom and named is NamedRoads.CLASSIC else [rules(tr, named)]


def goal(puzzle: Puzzle) -> str:
    """As the key `goal` is written."""
    return str(puzzle.pattern or peg_name(puzzle.goal))


def task(tr: Translator, puzzle: Puzzle) -> str:
    """The rules in a sentence or a few."""
    if puzzle.is_custom:
        return custom.task(tr, puzzle)
    return tr(_TASKS[puzzle.rules.named], goal=peg_name(puzzle.goal))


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


def why_unranked(tr: Translator, run: Run) -> str:
    reasons = (
        (run.puzzle.is_custom, tr("Not ranked: records are for the plain towers.")),
        (run.puzzle.shuffled, tr("Not ranked: the start was random.")),
        (not run.puzzle.is_standard, tr("Not ranked: it did not start from a tower on A.")),
        (run.puzzle.disks < 2, tr("Not ranked: records begin at two disks.")),
        (run.used_solver, tr("Not ranked: the solver made moves.")),
        (run.hints, tr("Not ranked: a hint was used.")),
        (run.undone, tr("Not ranked: a move was undone.")),
    )
    return next((text for holds, text in reasons if holds), tr("Not ranked: played with help."))


def at_best(tr: Translator, n: int) -> str:
    return tr.plural("{n} move at best", "{n} moves at best", n)
