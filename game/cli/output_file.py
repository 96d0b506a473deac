"""`--output`, for shells such as PowerShell that garble what is redirected."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path

from ..text.language import Translator
from ..text.phrases import quote
from .errors import UsageError


@contextmanager
def printing_to(name: str | None, tr: Translator) -> Iterator[None]:
    """The file is replaced only by a whole answer, so a bad flag does not empty it."""
    if name is None or name == "-":
        yield
        return
    # A device or a pipe is written as it is, and must never be replaced by a file.
    is_special = os.path.exists(name) and not os.path.isfile(name)  # noqa: PTH110, PTH113 (they never raise)
    target = Path(name if is_special else os.path.realpath(name))
    draft = target if is_special else target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with (
            draft.open("w", encoding="utf-8", errors="backslashreplace") as file,
            redirect_stdout(file),
        ):
            yield
        if not is_special:
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        text = tr("“{name}” cannot be written (error {code}).", name=quote(name), code=error.errno)
        raise UsageError(text) from error
    finally:
        if not is_special:
            with suppress(OSError):
                draft.unlink()
