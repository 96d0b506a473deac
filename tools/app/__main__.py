import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from .licences import write_licences

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def build(out: Path) -> Path:
    """Write `hanoi/` and its archive in `out`. A build that fails leaves the last one as it was."""
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", "--workpath"]
        command += [str(work), "--distpath", str(work / "dist"), str(HERE / "hanoi.spec")]
        subprocess.run(command, cwd=ROOT, check=True)
        made = work / "dist" / "hanoi"
        if sys.platform == "darwin":  # There the bundle is the program.
            shutil.rmtree(made)
            made.mkdir()
            (work / "dist" / "Hanoi.app").rename(made / "Hanoi.app")
            (made / "hanoi").symlink_to("Hanoi.app/Contents/MacOS/hanoi")
        write_licences(made, (work / "hanoi" / "binaries.txt").read_text("utf-8").splitlines())
        shutil.rmtree(out / "hanoi", ignore_errors=True)
        out.mkdir(parents=True, exist_ok=True)
        shutil.move(made, out / "hanoi")
    system = _SYSTEMS.get(sys.platform, sys.platform)
    name = f"hanoi-{version('tower-of-hanoi-game')}-{system}-{platform.machine().lower()}"
    # A zip would lose the links and the right to run.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(out / name), kind, out, "hanoi"))


parser = argparse.ArgumentParser(prog="make app", description="Build the stand-alone game.")
parser.add_argument("--out", type=Path, default=ROOT / "build" / "app")
archive = build(parser.parse_args().out.resolve())
print(f"Built {archive.parent / 'hanoi'} and {archive} ({archive.stat().st_size / 1e6:.0f} MB)")
