"""The licences of the libraries inside pygame-ce, whose wheels come without them."""

import re
import shutil
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from ..downloads import linux_wheel, pygame_source, unpack

# pygame-ce's source has most of the texts. These two wheels have the rest.
_SDL_WHEEL = "pysdl2-dll==2.32.10"
_PILLOW_WHEEL = "pillow==12.0.0"
_ABOUT = """pygame-ce brings some or all of the libraries that are named in this folder, each as a
file that you may replace. Some share a licence: SDL2_ttf that of SDL2, sharpyuv that of WebP, and
ALSA and libsndfile the GNU LGPL 2.1, as in fluidsynth.txt.

Portions are copyright The FreeType Project. This software is based in part on the work of the
Independent JPEG Group.

The sources of the parts that are under the GNU LGPL 2.1 are here:
pygame-ce   https://github.com/pygame-community/pygame-ce/tree/{version}
ALSA        https://www.alsa-project.org/files/pub/lib/
FluidSynth  https://github.com/FluidSynth/fluidsynth
libsndfile  https://github.com/libsndfile/libsndfile
mpg123      https://www.mpg123.de/download/
The folder buildconfig in pygame-ce's source names the version of each, and has its build script.
"""


def write_library_licences(folder: Path) -> None:
    folder.mkdir()
    (folder / "README.txt").write_text(_ABOUT.format(version=version("pygame-ce")), "utf-8")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        unpack(pygame_source(version("pygame-ce"), work), work / "pygame")
        for path in (work / "pygame" / "docs" / "licenses").iterdir():
            shutil.copyfile(path, folder / path.name.removeprefix("LICENSE."))
        sdl, pillow = (linux_wheel(each, work) for each in (_SDL_WHEEL, _PILLOW_WHEEL))
        for name in ("wavpack", "xmp"):
            text = _read(sdl, f"/LICENSE.{name}.txt")
            (folder / f"{name}.txt").write_text(text, "utf-8")
        sections = re.split(r"(?m)^----\n\n([A-Z\d]+)\n", _read(pillow, "/LICENSE"))
        for name in ("brotli", "harfbuzz"):
            (folder / f"{name}.txt").write_text(sections[sections.index(name.upper()) + 1], "utf-8")


def _read(wheel: Path, ending: str) -> str:
    with zipfile.ZipFile(wheel) as files:
        return files.read(next(name for name in files.namelist() if name.endswith(ending))).decode()
