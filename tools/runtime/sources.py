"""Fetches the pinned compiler and sources, and checks each against its pin."""

import json
import os
import platform
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

from ..downloads import debian_sources, npm_package, pygame_source, sha256, unpack
from ..errors import BuildError
from ..programs import run

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8"))
VERSIONS: dict[str, str] = {
    name: pin["version"] for group in PINS.values() for name, pin in group.items()
}


def toolchain_environment(toolchain: Path) -> dict[str, str]:
    # Bytecode is the same from build to build only with a fixed seed.
    return {"PATH": f"{toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}", "PYTHONHASHSEED": "0"}


def install_toolchain(toolchain: Path) -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise BuildError("its compiler needs Debian on x86-64")
    pins = PINS["conda"]
    wanted = (f"{name}={pin['version']}={pin['build']}" for name, pin in pins.items())
    channel = ("--override-channels", "--channel", "conda-forge")
    micromamba = os.environ.get("MAMBA_EXE") or "micromamba"  # Its installer sets this.
    run(micromamba, "create", "--yes", "--prefix", toolchain, *channel, *wanted, "make")
    for name, pin in pins.items():
        _check(name, conda_record(toolchain, name)["sha256"], pin["sha256"])


def conda_record(toolchain: Path, name: str) -> dict[str, str]:
    records: Iterator[dict[str, str]] = (
        json.loads(path.read_bytes()) for path in toolchain.glob(f"conda-meta/{name}-*")
    )
    return next(record for record in records if record["name"] == name)


def fetch_sources(folder: Path, toolchain: Path) -> None:
    """Each is unpacked into a folder with its name."""
    folder.mkdir()
    with tempfile.TemporaryDirectory() as temporary:
        downloads = Path(temporary)
        environment = toolchain_environment(toolchain)
        archives = debian_sources(PINS["debian"], downloads)
        archives["pyodide"] = npm_package("pyodide", VERSIONS["pyodide"], downloads, environment)
        archives["pygame-ce"] = pygame_source(VERSIONS["pygame-ce"], downloads)
        for name, pin in (PINS["debian"] | PINS["npm"] | PINS["pypi"]).items():
            _check(name, sha256(archives[name]), pin["sha256"])
            unpack(archives[name], folder / name)


def _check(name: str, found: str, pinned: str) -> None:
    if found != pinned:
        raise BuildError(f"the download of {name} does not have its pinned checksum")
