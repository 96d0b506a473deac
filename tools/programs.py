"""Runs the programs that a build needs."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from .errors import BuildError


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """The program's output. A failure's first line names it, and its last output follows."""
    environment = {**os.environ, **(env or {})}
    name = Path(command[0]).name
    program = shutil.which(command[0], path=environment.get("PATH"))
    if not program:
        raise BuildError(f"{name} is not installed")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{name} failed\n{done.stdout[-1000:]}{done.stderr[-2000:]}".strip())
    return done.stdout
