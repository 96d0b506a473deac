"""`hanoi solve`"""

import sys
from argparse import Namespace
from random import Random

from ..engine import NoWay, is_proved, solve
from ..formats import parse_puzzle
from ..formats.listing import write_list
from ..formats.printable import printable_page
from ..formats.values import parse_count
from ..text import Translator, phrases
from .shared import UsageError, puzzle_fields


def run(options: Namespace, tr: Translator) -> int:
    try:
        puzzle = parse_puzzle(puzzle_fields(options), Random(), to_play=False)
        solution = solve(puzzle)
    except NoWay:
        print(f"hanoi: {tr(phrases.NO_WAY)}", file=sys.stderr)
        return 1
    # Notes go to standard error, so that the list stays a list.
    if puzzle.shuffled:
        print(tr("Start: {position}", position=puzzle.start), file=sys.stderr)
    if not is_proved(puzzle) and sys.stderr.isatty():
        print(tr("This is the best known solution, not a proved minimum."), file=sys.stderr)

    if options.count:
        print(solution.length)
        return 0
    only = None
    if options.move is not None:
        if not solution.length:
            raise UsageError(tr("There is no move: the tower already stands on its goal."))
        only = parse_count("move", options.move, solution.length)

    if options.format == "html":
        pieces = printable_page(puzzle, solution, tr, only)
    elif only is None:
        pieces = write_list(solution.blocks(), 1, options.format, tr)
    else:
        pieces = write_list([solution.move(only)], only, options.format, tr)
    sys.stdout.writelines(pieces)
    return 0
