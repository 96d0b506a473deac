"""`hanoi results`"""

import json
import sys
from argparse import Namespace

from ..engine import peg_name
from ..player import Results
from ..storage import Store
from ..storage.folder import FolderStorage, data_folder
from ..text import Translator, phrases
from ..text.notices import storage_notice
from .shared import print_table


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
        rows = [[tr("Puzzle"), tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time")]]
        for puzzle, best in lines:
            counts = map(str, (puzzle.disks, best.solved, best.fewest_moves))
            rows.append([phrases.variant(tr, puzzle), *counts, tr.tenths(best.seconds)])
        print_table(rows, "<>>>>")
    return 0
