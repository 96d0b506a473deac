"""The licences of all that the stand-alone game holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path

import qrcodegen

ROOT = Path(__file__).parent.parent.parent
# PyInstaller's own loader is in the program too.
PACKAGES = (
    *("pygame-ce", "fontpkg-lato", "charset-normalizer", "filelock", "imagesize"),
    *("platformdirs", "pyinstaller"),
)
_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|lgpl")
# pygame-ce's wheels hold these libraries without their texts.
_LIBRARIES = {
    "SDL2, SDL2_image, SDL2_mixer, SDL2_ttf, zlib": "zlib licence",
    "ALSA, FluidSynth, libsndfile, mpg123": "GNU LGPL 2.1, as in pygame-ce-LGPL.txt",
    "FLAC, Ogg, Vorbis, Opus, opusfile, WavPack, WebP, sharpyuv": "BSD licence of three clauses",
    "Brotli, HarfBuzz, libxmp, PortMidi": "MIT licence",
    "FreeType": "FreeType License. Portions are copyright The FreeType Project",
    "libjpeg": "IJG licence. It is based in part on the work of the Independent JPEG Group",
    "libpng, libtiff": "their own permissive licences",
}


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
    source = f"https://github.com/pygame-community/pygame-ce/tree/{version('pygame-ce')}"
    lines = [
        "pygame-ce brings some or all of these libraries, each as a file that can be replaced.",
        f"Its source is at {source}, with their texts in docs/licenses.\n",
        *(f"{names}: {licence}." for names, licence in _LIBRARIES.items()),
    ]
    (folder / "pygame-ce-libraries.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _copy_those_of_the_system(folder: Path, binaries: Iterable[str]) -> None:
    """Debian and Ubuntu can tell which package a library came from."""
    names = [f"*/{Path(each).name}" for each in binaries if each.startswith(("/lib", "/usr/lib"))]
    if names and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *names], capture_output=True, text=True).stdout
        for package in set(re.findall(r"(?m)^([\w.+-]+):", owners)):
            if (text := Path("/usr/share/doc", package, "copyright")).is_file():
                shutil.copyfile(text, folder / f"{package}.txt")
