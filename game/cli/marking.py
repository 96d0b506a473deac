"""`hanoi check` for a whole class: one row for each file."""

import csv
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ..checker.move_list import Unreadable
from ..checker.report import as_data
from ..formats import LinkError, explain_link_error
from ..text import Translator
from ..text.phrases import as_plain_line
from .move_files import check_file
from .shared import UsageError, print_table

MOST_FILES = 2000
UNREADABLE = "unreadable"
_SOLVING = ("optimal", "solved")
# The first takes the byte order mark, which is what tells Excel of UTF-8.
_COLUMNS = ("no", "file", "verdict", "disks", "moves", "minimum", "line", "message")
_HEADER = ",".join(_COLUMNS).encode("utf-8-sig")
_LEFT_BY_SYSTEMS = ("thumbs.db", "desktop.ini", "__macosx", "__pycache__")

Row = dict[str, object]


def mark(names: Sequence[str], fields: Mapping[str, str], form: str, tr: Translator) -> bool:
    """Print the table. True if every list solves the puzzle."""
    files = [file for name in names for file in _files_in(name, is_alone=len(names) == 1)]
    if not 0 < len(files) <= MOST_FILES:
        raise UsageError(
            tr("Give from 1 to {most} files, or a folder that holds them.", most=MOST_FILES)
        )
    rows = [
        {"no": n, "file": name, **_check(path, fields, tr)}
        for n, (name, path) in enumerate(files, 1)
    ]
    solved = sum(row["verdict"] in _SOLVING for row in rows)
    if form == "json":
        print(json.dumps(rows, indent=2))
    elif form == "csv":
        print("\N{BYTE ORDER MARK}", end="")
        table = [_COLUMNS, *([_as_cell(row.get(key)) for key in _COLUMNS] for row in rows)]
        csv.writer(sys.stdout, lineterminator="\n").writerows(table)
    else:
        _print_text(rows)
        print("\n" + tr("Solved: {n} of {total}.", n=solved, total=len(rows)))
    return solved == len(rows)


def _files_in(name: str, *, is_alone: bool) -> Iterator[tuple[str, Path]]:
    """A school's download has a folder for each pupil, so folders are searched to any depth."""
    given = Path(name)
    if not given.is_dir():
        yield name, given
        return
    paths = list(islice(given.rglob("*"), 10 * MOST_FILES))
    for path in sorted(paths, key=lambda each: str(each).casefold()):
        inside = path.relative_to(given)
        is_hidden = any(p.startswith(".") or p.lower() in _LEFT_BY_SYSTEMS for p in inside.parts)
        if not is_hidden and path.is_file() and not _is_our_output(path):
            yield str(inside if is_alone else path), path


def _is_our_output(path: Path) -> bool:
    """An earlier table, or the file that the shell has just made for this one."""
    with suppress(OSError, ValueError):
        with path.open("rb") as file:
            if file.read(len(_HEADER)) == _HEADER:
                return True
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def _check(path: Path, fields: Mapping[str, str], tr: Translator) -> Row:
    unread: Row = {"verdict": UNREADABLE, "moves": None, "minimum": None, "line": None}
    try:
        return {"line": None, **as_data(tr, check_file(path, fields))}
    except LinkError as error:  # The list's own size may not fit the limits that were given.
        line = error.line if isinstance(error, Unreadable) else None
        return unread | {"line": line, "message": explain_link_error(tr, error)}


def _printable(value: object) -> str:
    return "" if value is None else as_plain_line(str(value))


def _as_cell(value: object) -> str:
    """A spreadsheet runs a cell that begins as a formula, and a Polish one splits at `;`."""
    return re.sub(r"(^|;)(?=\s*[=+@-])", r"\1'", _printable(value))


def _print_text(rows: Sequence[Row]) -> None:
    keys = [key for key in _COLUMNS if key not in ("no", "disks")]
    table = [keys, *([_printable(row.get(key)) for key in keys] for row in rows)]
    print_table(table, "<" * len(keys))
