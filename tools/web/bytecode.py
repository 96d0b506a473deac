"""Turns pygbag's archive of the game into bytecode for our runtime, by running that runtime."""

import shutil
import tempfile
from pathlib import Path

from ..programs import run
from ..runtime.packing import compressed, tar
from ..runtime.sources import toolchain_environment
from .runtime import toolchain_folder

# Importing every module proves that the runtime's library has all that the game asks for.
_COMPILE = """
import importlib, importlib.util, marshal, pathlib, sys
names = []
for path in sorted(pathlib.Path("/app").rglob("*.py")):
    if "assets" not in path.parts:
        place = path.relative_to("/app")
        code = marshal.dumps(compile(path.read_bytes(), place, "exec", optimize=2))
        path.with_suffix(".pyc").write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + code)
        path.unlink()
        names.append(".".join(place.with_suffix("").parts).removesuffix(".__init__"))
sys.path.insert(0, "/app")
for name in names:
    importlib.import_module(name)
"""


def run_in_runtime(runtime: Path, app: Path, source: str) -> str:
    """What the Python source prints, under Node, with the folder `app` as /app."""
    environment = toolchain_environment(toolchain_folder())
    return run("node", Path(__file__).with_name("run.mjs"), runtime, app, source, env=environment)


def as_bytecode(archive: Path, runtime: Path) -> bytes:
    with tempfile.TemporaryDirectory() as temporary:
        shutil.unpack_archive(archive, temporary, "zip")
        app = Path(temporary, "assets")
        (app / "main.py").unlink()  # Only the hosted runtime starts from it.
        run_in_runtime(runtime, app, _COMPILE)
        return compressed(tar(app))
