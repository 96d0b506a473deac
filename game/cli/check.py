"""`hanoi check`"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from random import Random

from ..checker.remarks import Unreadable
from ..checker.replay import Outcome, check, given_puzzle
from ..checker.report import as_data, as_text
from ..text.language import Translator
from .errors import UsageError
from .flags import puzzle_fields
from .marking import mark
from .move_files import check_file, watch
from .window import open_host, run_until_closed


def run(options: Namespace, tr: Translator) -> int:
    fields = puzzle_fields(options)
    names = [options.file, *getattr(options, "more", ())]
    try:
        if len(names) > 1 or options.format == "csv" or Path(options.file).is_dir():
            if options.watch or "-" in names:
                raise UsageError(tr("A table needs files, and cannot be watched."))
            given_puzzle(fields)  # A bad flag is one mistake, and not one for each pupil.
            return 0 if mark(names, fields, options.format, tr) else 1
        if options.file != "-":
            outcome = check_file(Path(options.file), fields)
        elif sys.stdin is None:
            raise UsageError(tr("Standard input is closed."))
        else:
            outcome = check(sys.stdin.buffer, fields)
    except Unreadable as error:
        raise UsageError(error.worded(tr)) from error

    if options.format == "json":
        print(json.dumps(as_data(tr, outcome), indent=2), flush=True)
    else:
        print(as_text(tr, outcome), flush=True)
    if options.watch:
        _open_board(outcome, options.lang and tr.language, tr)
    return 0 if outcome.solves else 1


def _open_board(outcome: Outcome, language: str | None, tr: Translator) -> None:
    with open_host(None, tr) as host:
        from ..app import App
        from ..storage.folder import FolderStorage, data_folder

        app = App(host, FolderStorage(data_folder()), Random())
        app.context.set_for_visit(language=language)
        watch(app, outcome)
        run_until_closed(app)
