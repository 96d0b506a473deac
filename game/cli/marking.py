"""`hanoi check` for a whole class: one row for each file."""

import csv
import json
import re
import sys
from collections.abc import Mapping, Sequence

from ..checker.move_list import Unreadable
from ..checker.report import as_data
from ..formats import LinkError, explain_link_error
from ..text import Translator
from ..text.phrases import as_plain_line
from .class_files import Entry, entries, is_open_as, is_table
from .move_files import check_file, protect
from .shared import UsageError, print_table

MOST_FILES = 2000
UNREADABLE = "unreadable"
# Excel splits at semicolons where the comma is the decimal sign.
SEPARATORS = {"csv": ",", "excel": ";"}
_SOLVING = ("optimal", "solved")
_COLUMNS = ("no", "file", "verdict", "disks", "moves", "minimum", "line", "message")

Row = dict[str, object]


def mark(
    names: Sequence[str], fields: Mapping[str, str], form: str, output: str | None, tr: Translator
) -> bool:
    """Print the table. True if every list solves the puzzle."""
    found = [each for each in entries(names) if _is_marked(each, tr)]
    if not 0 < len(found) <= MOST_FILES:
        raise UsageError(
            tr("Give from 1 to {most} files, or a folder that holds them.", most=MOST_FILES)
        )
    protect([each.path for each in found], output, tr)
    rows = [
        {"no": n, "file": each.name, **_check(each, fields, tr)} for n, each in enumerate(found, 1)
    ]
    solved = sum(row["verdict"] in _SOLVING for row in rows)
    if form == "json":
        print(json.dumps(rows, indent=2))
    elif separator := SEPARATORS.get(form):
        print("\N{BYTE ORDER MARK}", end="")  # It is what tells Excel of UTF-8.
        cells = ([_as_cell(row.get(key), separator) for key in _COLUMNS] for row in rows)
        writer = csv.writer(sys.stdout, delimiter=separator, lineterminator="\n")
        writer.writerows([_COLUMNS, *cells])
    else:
        _print_text(rows)
        print("\n" + tr("Solved: {n} of {total}.", n=solved, total=len(rows)))
    return solved == len(rows)


def _is_marked(entry: Entry, tr: Translator) -> bool:
    """A pupil's file could pass for a table, so one that is left out is named."""
    if not is_table(entry.path):
        return True
    if not is_open_as(entry.path, sys.stdout):
        note = tr("“{name}” is an earlier table, and is left out.", name=entry.name)
        print(f"hanoi: {as_plain_line(note)}", file=sys.stderr)
    return False


def _check(entry: Entry, fields: Mapping[str, str], tr: Translator) -> Row:
    unread: Row = {"verdict": UNREADABLE, "moves": None, "minimum": None, "line": None}
    try:
        if entry.fault:
            raise entry.fault
        return {"line": None, **as_data(tr, check_file(entry.path, fields))}
    except LinkError as error:  # The list's own size may not fit the limits that were given.
        line = error.line if isinstance(error, Unreadable) else None
        return unread | {"line": line, "message": explain_link_error(tr, error)}


def _printable(value: object) -> str:
    return "" if value is None else as_plain_line(str(value))


def _as_cell(value: object, separator: str) -> str:
    """A spreadsheet runs a cell that begins as a formula, and may split at the other separator."""
    other = ";" if separator == "," else ","
    return re.sub(rf"(^|{other})(?=\s*[=+@-])", r"\1'", _printable(value))


def _print_text(rows: Sequence[Row]) -> None:
    keys = [key for key in _COLUMNS if key not in ("no", "disks")]
    table = [keys, *([_printable(row.get(key)) for key in keys] for row in rows)]
    print_table(table, "<" * len(keys))
