"""Writes the Python modules of the runtime as bytecode: python library.py SOURCES TARGET.

The toolchain's Python runs this file, since bytecode fits only the version that wrote it.
"""

import _imp
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from modulefinder import ModuleFinder
from pathlib import Path

# What the game may import. The web build fails for a module that is not among these or theirs.
WANTED = """
    base64 bisect collections colorsys contextlib csv dataclasses datetime enum functools gettext
    heapq html importlib.util json operator pathlib platform pygame pygame.colordict random re
    string tomllib traceback typing urllib.parse weakref
"""
# Codecs are found by name and not imported, and `json` picks any of these by a file's first bytes.
CODECS = "ascii latin_1 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
# The wanted modules import these only for their own command lines and tests, for other systems,
# in place of compiled code, or in functions that a game has no use for.
UNREACHED = """
    _pydatetime _pydecimal _strptime argparse calendar ctypes decimal difflib doctest fractions
    getopt hashlib importlib.abc importlib.metadata importlib.readers importlib.resources
    pickle plistlib pprint shutil socket statistics subprocess sysconfig
    tempfile threading tracemalloc unittest
"""


def write_library(sources: Path, target: Path) -> None:
    finder = ModuleFinder([str(sources)], excludes=UNREACHED.split())
    for name in (*WANTED.split(), *(f"encodings.{codec}" for codec in CODECS.split())):
        finder.import_hook(name)
    for name, module in finder.modules.items():
        file = vars(module)["__file__"]
        if file and not _imp.is_frozen(name):
            place = Path(file).relative_to(sources)
            code = compile(Path(file).read_bytes(), place, "exec", optimize=2)
            (target / place).parent.mkdir(parents=True, exist_ok=True)
            (target / f"{place}c").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


if __name__ == "__main__":
    write_library(*map(Path, sys.argv[1:]))
