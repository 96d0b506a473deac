# PyInstaller runs this, with its own names already defined.
import sys
from importlib.metadata import version
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files

root = Path(SPECPATH).parent.parent
work = Path(workpath)

# game/__main__.py has a relative import, so it cannot be the script.
script = work / "start.py"
script.write_text("from game.cli.main import main\nraise SystemExit(main())\n")
# PyInstaller turns it into each system's own format.
icon = str(work / "icon.png")
pygame.image.save(pygame.image.load_sized_svg(root / "assets/sprites/logo.svg", (512, 512)), icon)

# Commands are imported by name, where the analysis cannot see them.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "game").rglob("*.py")
    if path.stem != "__main__"
]
data = [
    (str(path), str("game" / path.parent.relative_to(root)))
    for folder in ("assets", "seeds")
    for path in (root / folder).rglob("*.*")
    if path.parent.name not in ("web", "__pycache__") and path.suffix != ".po"
]
fonts = collect_data_files("fontpkg_lato", includes=["files/Lato-Regular.ttf", "files/Lato-Bold.ttf"])
unused = "tkinter numpy PIL setuptools pkg_resources ssl _ssl _hashlib sqlite3 readline lzma bz2 curses"
found = Analysis(
    [str(script)], pathex=[str(root)], hiddenimports=modules, datas=data + fonts, excludes=unused.split()
)
# The player's own graphics driver needs these to be at least as new as itself.
found.binaries = [each for each in found.binaries if not each[0].startswith(("libstdc++", "libgcc_s"))]
found.datas = [each for each in found.datas if not each[0].endswith("freesansbold.ttf")]
(work / "binaries.txt").write_text("\n".join(each[1] for each in found.binaries), "utf-8")

code = PYZ(found.pure)
programs = [EXE(code, found.scripts, name="hanoi", exclude_binaries=True, console=False, icon=icon)]
if sys.platform == "win32":  # A program with no console window there cannot print either.
    programs.append(EXE(code, found.scripts, name="hanoi-cli", exclude_binaries=True, icon=icon))
folder = COLLECT(*programs, found.binaries, found.datas, name="hanoi")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hanoi.app",
        icon=icon,
        bundle_identifier="tower-of-hanoi",
        version=version("tower-of-hanoi-game"),
        info_plist={"NSHighResolutionCapable": True},
    )
