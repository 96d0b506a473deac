"""Archives, each fetched by name through its registry's own client."""

import hashlib
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from .errors import BuildError
from .programs import run

_PIP = (sys.executable, "-m", "pip", "download", "--no-deps")
_DEBIAN_SUITE = "trixie"
_DEBIAN_KEYS = "/usr/share/keyrings/debian-archive-keyring.gpg"
# pip would compile a source archive just to learn its name, which PKG-INFO already states.
_NO_BUILD = """
import pathlib, shutil
def prepare_metadata_for_build_wheel(folder, config_settings=None):
    pathlib.Path(folder, "pygame_ce.dist-info").mkdir()
    shutil.copy("PKG-INFO", pathlib.Path(folder, "pygame_ce.dist-info", "METADATA"))
    return "pygame_ce.dist-info"
"""


def pygame_source(version: str, folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as backend:
        Path(backend, "mesonpy.py").write_text(_NO_BUILD, "utf-8")
        wanted = ("--no-build-isolation", "--no-binary", "pygame-ce", f"pygame-ce=={version}")
        run(*_PIP, *wanted, "--dest", folder, env={"PYTHONPATH": backend})
    return folder / f"pygame_ce-{version}.tar.gz"


def linux_wheel(requirement: str, folder: Path) -> Path:
    """The same file on every system, for what is packed in it."""
    target = Path(tempfile.mkdtemp(dir=folder))
    kind = ("--platform", "manylinux_2_28_x86_64", "--python-version", "3.12")
    run(*_PIP, *kind, requirement, "--dest", target)
    return next(target.iterdir())


def npm_package(name: str, version: str, folder: Path, env: Mapping[str, str]) -> Path:
    return folder / run("npm", "pack", "--silent", f"{name}@{version}", cwd=folder, env=env).strip()


def debian_sources(names: Iterable[str], folder: Path) -> dict[str, Path]:
    """An apt state of its own asks this machine's mirror, and needs no root."""
    known = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    mirror = next((each for each in known if each.endswith(("/debian/", "/debian.list/"))), None)
    if not mirror:
        raise BuildError("apt knows no Debian mirror")
    with tempfile.TemporaryDirectory() as state:
        listed = Path(state, "sources.list")
        line = f"deb-src [signed-by={_DEBIAN_KEYS}] {mirror} {_DEBIAN_SUITE} main\n"
        listed.write_text(line, "utf-8")
        places = {"Etc::sourcelist": listed, "Etc::sourceparts": "-"}
        places |= {"State::lists": Path(state, "lists"), "Cache": state}
        Path(state, "lists", "partial").mkdir(parents=True)
        apt = ("apt-get", *(f"-oDir::{key}={value}" for key, value in places.items()))
        run(*apt, "update", "--error-on=any")
        run(*apt, "source", "--download-only", "--only-source", *names, cwd=folder)
    return {name: next(folder.glob(f"{name}_*.orig.tar.?z")) for name in names}


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def unpack(archive: Path, target: Path) -> None:
    """The archive's one top folder becomes the target."""
    with tempfile.TemporaryDirectory(dir=target.parent) as beside, tarfile.open(archive) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.2 has none.
        files.extractall(beside)
        (top,) = Path(beside).iterdir()
        top.rename(target)
