"""The runtime's folder: built once into the user's cache, or taken as built elsewhere."""

import json
import shutil
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from game.resources import APP_NAME

from ..downloads import sha256
from ..errors import BuildError
from ..runtime.build import FILES, INDEX, RECIPE, build
from ..runtime.packing import digest


def toolchain_folder() -> Path:
    return user_cache_path(APP_NAME) / "toolchain"


def own_runtime() -> Path:
    """The cached runtime of this recipe, which is built first if it is missing or damaged."""
    cache = user_cache_path(APP_NAME, ensure_exists=True)
    folder = cache / f"runtime-{digest(RECIPE)}"
    with FileLock(cache / "building.lock"):
        try:
            return checked(folder)
        except BuildError:
            print(f"Building the runtime, once, into {folder}", flush=True)
        # A build that is interrupted must leave nothing that looks finished.
        with tempfile.TemporaryDirectory(dir=cache) as work:
            built = build(Path(work), toolchain_folder())
            shutil.rmtree(folder, ignore_errors=True)
            return built.rename(folder)


def checked(folder: Path) -> Path:
    """The folder, if it holds a whole runtime that was built from this checkout's recipe."""
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder. Download and unpack a release's runtime first")
    # A site, or an unpacked release, has it one folder down.
    folder = next((path.parent for path in folder.glob(f"runtime-*/{INDEX}")), folder)
    try:
        sums = dict(json.loads((folder / INDEX).read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise BuildError(
            f"{folder} has no readable {INDEX}, so it is not a runtime that this project built. "
            "See CHANGELOG.md if it is a copy of pygbag's"
        ) from error
    for name in FILES:
        if not (folder / name).is_file() or sha256(folder / name) != sums.get(name):
            raise BuildError(f"{folder / name} is missing or damaged")
    if sums.get("recipe") != digest(RECIPE):
        raise BuildError(f"{folder} is the runtime of another release of the game")
    return folder
