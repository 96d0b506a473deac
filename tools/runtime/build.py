"""The runtime's folder: built once into the user's cache, or taken as built elsewhere."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from game.resources import APP_NAME

from ..downloads import sha256
from ..errors import BuildError
from ..programs import run
from .compiling import compile_pygame
from .licences import licences
from .packing import compressed, digest, tar
from .sources import fetch_sources, install_toolchain, toolchain_environment
from .trimming import trim

_HERE = Path(__file__).parent
_ROOT = _HERE.parent.parent
_RECIPE = [
    *sorted(_HERE.glob("[!.]*.*")),
    *(_HERE.parent / name for name in ("downloads.py", "errors.py", "programs.py")),
]
_INDEX = "runtime.json"
FILES = (
    *("python.bin", "pygame.bin", "library.bin", "script.bin"),
    *("pythons.js", "licences.txt", "recipe.zip", _INDEX),
)


def toolchain_folder() -> Path:
    return user_cache_path(APP_NAME) / "toolchain"


def own_runtime() -> Path:
    """The cached runtime of this recipe, which is built first if it is missing or damaged."""
    cache = user_cache_path(APP_NAME, ensure_exists=True)
    folder = cache / f"runtime-{digest(_RECIPE)}"
    with FileLock(cache / "building.lock"):
        try:
            return checked(folder)
        except BuildError:
            print(f"Building the runtime, once, into {folder}", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as work:
            built = _build(Path(work), toolchain_folder())
            shutil.rmtree(folder, ignore_errors=True)
            return built.rename(folder)


def checked(folder: Path) -> Path:
    """The folder, if it holds a whole runtime that was built from this checkout's recipe."""
    try:
        index = json.loads((folder / _INDEX).read_bytes())
        recipe, sums = index["recipe"], dict(index["sha256"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise BuildError(
            f"{folder} has no readable {_INDEX}, so it is not a runtime that this project built. "
            "See CHANGELOG.md if it is a copy of pygbag's"
        ) from error
    if recipe != digest(_RECIPE):
        raise BuildError(f"{folder} is the runtime of another release of the game")
    for name in set(FILES) - {_INDEX}:
        if not (folder / name).is_file() or sha256(folder / name) != sums.get(name):
            raise BuildError(f"{folder / name} is missing or damaged")
    return folder


def _build(work: Path, toolchain: Path) -> Path:
    sources = work / "sources"
    folder = work / "runtime"
    folder.mkdir()
    environment = toolchain_environment(toolchain)
    print("  1/5 Installing the compiler", flush=True)
    install_toolchain(toolchain)
    print("  2/5 Fetching the sources", flush=True)
    fetch_sources(sources, toolchain)
    print("  3/5 Compiling pygame-ce and SDL", flush=True)
    compile_pygame(sources, toolchain, environment)
    print("  4/5 Trimming Pyodide", flush=True)
    loader = Path(shutil.copy(_HERE / "pythons.js", folder))
    parts = trim(sources, loader.read_text("utf-8"), environment)
    print("  5/5 Compiling Python's library, and packing", flush=True)
    parts["library"] = tar(_library(sources, environment))
    for name, content in parts.items():
        (folder / f"{name}.bin").write_bytes(compressed(content))
    (folder / "licences.txt").write_text(licences(sources, toolchain), "utf-8")
    with zipfile.ZipFile(folder / "recipe.zip", "w") as archive:
        for path in _RECIPE:
            entry = zipfile.ZipInfo(path.relative_to(_ROOT).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    sums = {path.name: sha256(path) for path in sorted(folder.iterdir())}
    index = json.dumps({"recipe": digest(_RECIPE), "sha256": sums}, indent=2)
    (folder / _INDEX).write_text(index, "utf-8")
    return folder


def _library(sources: Path, environment: dict[str, str]) -> Path:
    modules = sources / "modules"
    shutil.unpack_archive(sources / "pyodide" / "python_stdlib.zip", modules)
    (modules / "pygame").mkdir()
    shutil.copyfile(_HERE / "pygame_init.py.txt", modules / "pygame" / "__init__.py")
    shutil.copy(sources / "pygame-ce" / "src_py" / "colordict.py", modules / "pygame")
    python = ("python", "-X", "no_debug_ranges")
    run(*python, _HERE / "library.py", modules, sources / "library", env=environment)
    return sources / "library"
