"""`hanoi results`"""

import json
import sys
from argparse import Namespace

from ..engine.position import peg_name
from ..player.results import Results
from ..storage.folder import FolderStorage, data_folder
from ..storage.store import Store
from ..text import phrases
from ..text.language import Translator
from ..text.notices import storage_notice


def run(options: Namespace, tr: Translator) -> int:
    store = Store(FolderStorage(data_folder()))
    lines = Results(store).by_tower()
    for notice in store.notices:
        print(f"hanoi: {storage_notice(tr, notice)}", file=sys.stderr)

    if options.format == "json":
        objects = [
            {
                "disks": puzzle.disks,
                "pegs": puzzle.pegs,
                "rules": puzzle.rules.named.value,
                "goal": peg_name(puzzle.goal),
                "solved": best.solved,
                "fewest_moves": best.fewest_moves,
                "best_seconds": best.seconds,
            }
            for puzzle, best in lines
        ]
        print(json.dumps(objects, indent=2))
    elif not lines:
        print(tr("No results yet."))
    else:
        rows = [(tr("Puzzle"), tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time"))]
        for puzzle, best in lines:
            disks, solved, fewest = map(str, (puzzle.disks, best.solved, best.fewest_moves))
            rows.append(
                (phrases.variant(tr, puzzle), disks, solved, fewest, tr.tenths(best.seconds))
            )
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        for name, *cells in rows:
            print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")
    return 0
