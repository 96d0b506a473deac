"""Cuts pygame-ce and its libraries down to what the game uses, and compiles them."""

import os
import re
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import BuildError
from ..programs import run
from .sources import VERSIONS

_HERE = Path(__file__).parent
# A module that is never loaded is left out by the linker.
_UNUSED_MODULES = "geometry _freetype pixelcopy newbuffer mask _render pixelarray gfxdraw system"
_FONT_MODULES = "tt_driver|sfnt_module|ft_smooth_renderer"
# In each file, the lines that match are taken out.
_CUTS = {
    "pygame-ce/src_c/base.c": (
        rf'load_submodule\("pygame", .*"({"|".join(_UNUSED_MODULES.split())})"\);'
    ),
    "libsdl2/include/SDL_config_emscripten.h": (
        r"#define SDL_(AUDIO_DRIVER_D\w+|VIDEO_(RENDER|OPENGL)\w+) 1"
    ),
    "freetype/include/freetype/config/ftmodule.h": rf"FT_USE_MODULE(?!.*({_FONT_MODULES})).*",
    "freetype/include/freetype/config/ftoption.h": (
        r"#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|POSTSCRIPT_NAMES|MAC_FONTS|SVG)"
    ),
}


def compile_pygame(sources: Path, toolchain: Path, environment: Mapping[str, str]) -> Path:
    for name, lines in _CUTS.items():
        cut, count = re.subn(rf"(?m)^ *{lines}$", "", (sources / name).read_text("utf-8"))
        if not count:
            raise BuildError(f"{name} has none of the lines that were to be cut")
        (sources / name).write_text(cut, "utf-8")
    framebuffer = sources / "libsdl2/src/video/emscripten/SDL_emscriptenframebuffer.c"
    shutil.copyfile(_HERE / "framebuffer.c", framebuffer)
    shutil.copyfile(_HERE / "modules.c", sources / "modules.c")
    _write_python_headers(sources, toolchain)
    run("embuilder", "build", "--pic", "libhtml5", env=environment)
    make = ("make", "--silent", f"--jobs={os.cpu_count()}", "--file", _HERE / "pygame.mk")
    run(*make, f"PYGAME={VERSIONS['pygame-ce']}", cwd=sources, env=environment)
    return sources / "pygame.wasm"


def _write_python_headers(sources: Path, toolchain: Path) -> None:
    """Pyodide comes without headers, but does record the values that its pyconfig.h had."""
    (native,) = toolchain.glob("include/python3.*")
    config = shutil.copytree(native, sources / "headers") / "pyconfig.h"
    recorded: dict[str, Any] = {}
    with zipfile.ZipFile(sources / "pyodide" / "python_stdlib.zip") as library:
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), recorded)
    named = set(re.findall(r"(?:define|undef) (\w+)", config.read_text("utf-8")))
    values = {**recorded["build_time_vars"], "_GNU_SOURCE": 1}
    lines = (f"#define {key} {value}\n" for key, value in values.items() if value and key in named)
    config.write_text("".join(lines), "utf-8")
