"""Words that several scenes use."""

from ...engine.pace import Speed
from ...engine.position import Move
from ...engine.rules import Rules
from ...engine.solver import Solver
from ...formats import phrases
from ...formats.language import Translator
from ...player.game import Game

PENDING = "…"


def speeds(tr: Translator) -> dict[Speed, str]:
    return {
        Speed.SLOW: tr("Slow"),
        Speed.NORMAL: tr("Normal"),
        Speed.FAST: tr("Fast"),
        Speed.VERY_FAST: tr("Very fast"),
    }


def progress(tr: Translator, game: Game) -> str:
    disks = phrases.disks(tr, game.puzzle.disks)
    return tr("{disks}, move {n}", disks=disks, n=tr.number(game.run.moves))


def move_of(tr: Translator, number: int, total: int, move: Move | None) -> str:
    place = tr("Move {n} of {total}", n=tr.number(number), total=tr.number(total))
    return f"{place}: {phrases.short_move(tr, move)}" if move else place


def against_minimum(tr: Translator, moves: int, minimum: int | None) -> str:
    if minimum is None:
        return phrases.working(tr)
    if moves == minimum:
        return tr.plural("{n} move: the fewest possible", "{n} moves: the fewest possible", moves)
    return tr.plural(
        "{n} move over the minimum of {minimum}",
        "{n} moves over the minimum of {minimum}",
        moves - minimum,
        minimum=tr.number(minimum),
    )


def minimum(tr: Translator, solver: Solver) -> str:
    fewest = solver.minimum
    return PENDING if fewest is None else phrases.at_best(tr, fewest)


def stars(tr: Translator, earned: int) -> str:
    return tr("Stars: {n} of 3", n=earned)


def rule_sets(tr: Translator) -> dict[Rules, str]:
    return {each: phrases.rules(tr, each).capitalize() for each in Rules}
