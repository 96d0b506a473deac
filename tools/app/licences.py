"""The licences of all that the stand-alone game holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

import qrcodegen

from .library_licences import write_library_licences

ROOT = Path(__file__).parent.parent.parent
# PyInstaller's own loader is in the program too.
PACKAGES = (
    *("pygame-ce", "fontpkg-lato", "charset-normalizer", "filelock", "imagesize"),
    *("platformdirs", "pyinstaller"),
)
_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|lgpl")


def write_licences(app: Path, binaries: Iterable[str]) -> None:
    """`binaries` are the paths that its libraries were copied from."""
    folder = app / "licences"
    folder.mkdir()
    shutil.copyfile(ROOT / "LICENSE", app / "LICENSE.txt")
    for package in PACKAGES:
        files = [
            each for each in distribution(package).files or () if _LICENCE_FILE.match(each.name)
        ]
        if not files:
            raise SystemExit(f"{package} comes with no licence")
        for file in files:
            shutil.copyfile(file.locate(), folder / f"{package}-{file.stem}.txt")
    heading = Path(qrcodegen.__file__).read_text("utf-8").partition("\n\n")[0]
    (folder / "qrcodegen.txt").write_text(heading, "utf-8")
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for place in places for path in place.glob("LICENSE*"))
    shutil.copyfile(python, folder / "Python.txt")
    _copy_those_of_the_system(folder, binaries)
    write_library_licences(folder / "pygame-ce-libraries")


def _copy_those_of_the_system(folder: Path, binaries: Iterable[str]) -> None:
    """Debian and Ubuntu can tell which package a library came from."""
    names = [f"*/{Path(each).name}" for each in binaries if each.startswith(("/lib", "/usr/lib"))]
    if names and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *names], capture_output=True, text=True).stdout
        for package in set(re.findall(r"(?m)^([\w.+-]+):", owners)):
            if (text := Path("/usr/share/doc", package, "copyright")).is_file():
                shutil.copyfile(text, folder / f"{package}.txt")
