"""Patterns, short pegs, roads and colours in words."""

from ..engine.limits import DiskColour, Limits
from ..engine.position import Position, peg_name
from ..engine.puzzle import Puzzle
from ..engine.rules import NoRoad, PegFull, Rules, SameColour
from .language import Translator, later

_KINDS = {"heights": later("short pegs"), "roads": later("roads"), "colours": later("colours")}
_COLOURS = {
    DiskColour.RED: later("red"),
    DiskColour.BLUE: later("blue"),
    DiskColour.YELLOW: later("yellow"),
}
_CLASHES = {
    DiskColour.RED: later("Disks {disk} and {onto} are both red, so they may not touch."),
    DiskColour.BLUE: later("Disks {disk} and {onto} are both blue, so they may not touch."),
    DiskColour.YELLOW: later("Disks {disk} and {onto} are both yellow, so they may not touch."),
}


def colour(tr: Translator, value: DiskColour) -> str:
    return tr(_COLOURS[value])


def kinds(tr: Translator, puzzle: Puzzle) -> list[str]:
    """A word or two for what makes the puzzle custom, if it is."""
    keys = puzzle.limits.keys
    if len(keys) > 1:  # The whole list would not fit under a title.
        return [tr("mixed rules")]
    return [tr(_KINDS[keys[0]])] if keys else [tr("pattern")] * bool(puzzle.pattern)


def limits(tr: Translator, given: Limits) -> list[str]:
    heights, roads, colours = given
    values = {
        "heights": [f"{peg_name(peg)} ≤ {height}" for peg, height in heights],
        "roads": [f"{peg_name(source)}→{peg_name(target)}" for source, target in sorted(roads)],
        "colours": [disk_name(tr, given, disk) for disk in range(1, len(colours) + 1)],
    }
    return [f"{tr(_KINDS[key])}: {', '.join(values[key])}" for key in given.keys]


def task(tr: Translator, puzzle: Puzzle) -> str:
    heights, roads, colours = puzzle.limits
    goal = tr("Move all the disks to {goal}.", goal=peg_name(puzzle.goal))
    sentences = [
        (True, tr("Build the pattern.") if puzzle.pattern else goal),
        (heights, tr("Short pegs hold less.")),
        (roads or puzzle.rules is not Rules.CLASSIC, tr("Follow the arrows.")),
        (colours, tr("Same colours may not touch.")),
    ]
    return " ".join(text for applies, text in sentences if applies)


def goal_in_full(tr: Translator, puzzle: Puzzle) -> str:
    """For somebody who cannot see the model."""
    goal = puzzle.goal_position
    pegs = ". ".join(
        f"{peg_name(peg)}: {', '.join(map(str, goal.stack(peg)[::-1])) or tr('empty')}"
        for peg in range(puzzle.pegs)
    )
    return tr("The goal, each peg from the top. {pegs}.", pegs=pegs)


def disk_name(tr: Translator, given: Limits, disk: int) -> str:
    value = given.colour(disk)
    return f"{disk} {colour(tr, value)}" if value else str(disk)


def peg_in_full(tr: Translator, puzzle: Puzzle, position: Position, peg: int) -> str:
    """All that the board shows of one peg."""
    letter = peg_name(peg)
    is_goal = peg == puzzle.goal and not puzzle.pattern
    name = tr("Peg {peg}, the goal", peg=letter) if is_goal else tr("Peg {peg}", peg=letter)
    disks = ", ".join(disk_name(tr, puzzle.limits, disk) for disk in position.stack(peg)[::-1])
    parts = [
        tr("{peg}: from the top, {disks}", peg=name, disks=disks)
        if disks
        else tr("{peg}: empty", peg=name)
    ]
    if puzzle.pattern:
        wanted = ", ".join(map(str, puzzle.pattern.stack(peg)[::-1])) or tr("empty")
        parts.append(tr("Goal: {disks}", disks=wanted))
    if height := puzzle.limits.height(peg):
        parts.append(tr.plural("It holds {n} disk", "It holds {n} disks", height))
    if len(roads := puzzle.rule_set.roads) < puzzle.pegs * (puzzle.pegs - 1):
        onward = ", ".join(peg_name(target) for source, target in sorted(roads) if source == peg)
        parts.append(tr("Roads to {pegs}", pegs=onward) if onward else tr("No road leads away"))
    return ". ".join(parts)


def refusal(tr: Translator, reason: NoRoad | PegFull | SameColour) -> str:
    match reason:
        case NoRoad(source, target):
            ends = {"source": peg_name(source), "target": peg_name(target)}
            return tr("No road leads from {source} to {target}.", **ends)
        case PegFull(peg, height):
            return tr.plural(
                "Peg {peg} holds only {n} disk.",
                "Peg {peg} holds only {n} disks.",
                height,
                peg=peg_name(peg),
            )
        case SameColour(disk, onto, value):
            return tr(_CLASHES[value], disk=disk, onto=onto)
