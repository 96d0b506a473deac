"""The licences of all that is in the runtime, each taken from its own source."""

from pathlib import Path

from .sources import VERSIONS, conda_record

_ABOUT = """The folder runtime-* holds Pyodide {pyodide} with CPython {python},
pygame-ce {pygame-ce}, SDL {libsdl2}, SDL_image {libsdl2-image}, SDL_mixer {libsdl2-mixer},
SDL_ttf {libsdl2-ttf}, FreeType {freetype} and HarfBuzz {harfbuzz}.
Portions are copyright The FreeType Project.

pygame-ce is under the GNU LGPL 2.1, and its source is at
https://github.com/pygame-community/pygame-ce/tree/{pygame-ce}
Pyodide is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide/tree/{pyodide}

Pyodide, pygame-ce, SDL and FreeType have been altered: parts are left out, and
pygame's __init__.py and SDL's framebuffer are replaced. runtime-*/recipe.zip
holds those changes, with the scripts that fetch the sources and build them:
python -m tools.runtime.build FOLDER. You may put a build of your own in the
place of this one.
"""
_IN_SOURCES = {
    "pygame-ce": "pygame-ce/docs/LGPL.txt",
    "SDL_gfx, in pygame-ce": "pygame-ce/docs/licenses/LICENSE.sdl_gfx.txt",
    "SDL": "libsdl2/LICENSE.txt",
    "SDL_image": "libsdl2-image/LICENSE.txt",
    "SDL_mixer": "libsdl2-mixer/LICENSE.txt",
    "SDL_ttf": "libsdl2-ttf/LICENSE.txt",
    "FreeType": "freetype/docs/FTL.TXT",
    "HarfBuzz": "harfbuzz/COPYING",
    "CPython, and the libraries in it": "python3.13/Doc/license.rst",
}
_IN_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "LLVM's libraries": "system/lib/libcxx/LICENSE.TXT",
}
# These have their licence as a comment, which is the first or the last of the file.
_IN_COMMENTS = {
    "NanoSVG, in SDL_image": ("libsdl2-image/src/nanosvg.h", 1),
    "stb_image, in SDL_image": ("libsdl2-image/src/stb_image.h", -1),
    "miniz, in SDL_image": ("libsdl2-image/src/miniz.h", -1),
    "HACL*, in CPython": ("python3.13/Modules/_hacl/Hacl_Hash_SHA2.c", 1),
}


def licences(sources: Path, toolchain: Path) -> str:
    (emscripten,) = toolchain.glob("lib/emscripten-*")
    bzip2 = conda_record(toolchain, "bzip2")["extracted_package_dir"]
    paths = {"Pyodide, and hiwire in it": Path("/usr/share/common-licenses/MPL-2.0")}
    paths |= {name: sources / path for name, path in _IN_SOURCES.items()}
    paths |= {name: emscripten / path for name, path in _IN_EMSCRIPTEN.items()}
    paths |= {"bzip2, in CPython": Path(bzip2, "info/licenses/LICENSE")}
    texts = {name: path.read_text("utf-8") for name, path in paths.items()}
    for name, (path, place) in _IN_COMMENTS.items():
        texts[name] = (sources / path).read_text("utf-8").split("/*")[place].partition("*/")[0]
    headed = (f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text}" for name, text in texts.items())
    return "\n\n".join([_ABOUT.format_map(VERSIONS), *headed])
