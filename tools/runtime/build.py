"""The steps of the runtime's build. `python -m tools.runtime.build FOLDER` runs them alone."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

from ..downloads import sha256
from ..programs import run
from .compiling import compile_pygame
from .licences import licences
from .packing import compressed, digest, tar
from .sources import fetch_sources, install_toolchain, toolchain_environment
from .trimming import trim

_HERE = Path(__file__).parent
_ROOT = _HERE.parent.parent
RECIPE = [
    *sorted(_HERE.glob("[!.]*.*")),
    *(_HERE.parent / name for name in ("downloads.py", "errors.py", "programs.py")),
]
LOADER = _HERE / "pythons.js"
CODE = ("python.bin", "pygame.bin", "library.bin", "script.bin", LOADER.name)
FILES = (*CODE, "licences.txt", "recipe.zip")
INDEX = "runtime.json"  # This holds the checksums of the recipe and of each file.


def build(work: Path, toolchain: Path) -> Path:
    """The runtime's folder, which is made inside `work`."""
    sources = work / "sources"
    folder = work / "runtime"
    folder.mkdir(parents=True)
    environment = toolchain_environment(toolchain)
    print("  1/5 Installing the compiler", flush=True)
    install_toolchain(toolchain)
    print("  2/5 Fetching the sources", flush=True)
    fetch_sources(sources, toolchain)
    print("  3/5 Compiling pygame-ce and SDL", flush=True)
    compile_pygame(sources, toolchain, environment)
    print("  4/5 Trimming Pyodide", flush=True)
    shutil.copy(LOADER, folder)
    parts = trim(sources, LOADER.read_text("utf-8"), environment)
    print("  5/5 Compiling Python's library, and packing", flush=True)
    parts["library"] = tar(_library(sources, environment))
    for name, content in parts.items():
        (folder / f"{name}.bin").write_bytes(compressed(content))
    (folder / "licences.txt").write_text(licences(sources, toolchain), "utf-8")
    with zipfile.ZipFile(folder / "recipe.zip", "w") as archive:
        for path in RECIPE:
            entry = zipfile.ZipInfo(path.relative_to(_ROOT).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    sums = {name: sha256(folder / name) for name in FILES}
    index = {"recipe": digest(RECIPE), **sums}
    (folder / INDEX).write_text(json.dumps(index, indent=2), "utf-8")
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


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    print(f"Built {build(target, target / 'toolchain')}")
