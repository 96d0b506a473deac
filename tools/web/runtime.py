"""Copies the Python runtime into the site, and checks each file."""

import http.client
import io
import json
import re
import urllib.request
import zipfile
import zlib
from pathlib import Path

from .errors import BuildError

HOST = "https://pygame-web.github.io/cdn/"
VERSION = "0.9.3"
NOTICE = """The folder runtime-* holds pygbag (MIT licence), CPython (PSF licence),
pygame-ce (GNU LGPL 2.1) and the libraries built into them. Their sources and licences are at
https://github.com/pygame-web, https://www.python.org and
https://github.com/pygame-community/pygame-ce.
"""
_ABI = "cp312"
_API = "wasm32_bi_emscripten"
_LOADER = (f"{VERSION}/pythons.js", f"{VERSION}/cpythonrc.py")
_INTERPRETER = tuple(f"{VERSION}/cpython312/main.{kind}" for kind in ("js", "wasm", "data"))
_LARGEST_FILE = 100_000_000  # bytes
_WHEEL_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.+-]*\.whl")


def copy_runtime(source: str, target: Path) -> None:
    """`source` is an address or a folder with the host's layout."""
    index_name, names = _contents(source)
    index = _read(source, index_name)
    try:
        wheel = json.loads(index)["pygame"].replace("<abi>", _ABI).replace("<api>", _API)
    except (ValueError, LookupError, TypeError, AttributeError):
        wheel = ""
    if not _WHEEL_NAME.fullmatch(wheel):
        raise BuildError(f"the runtime's {index_name} names no wheel of pygame")
    files = {name: _read(source, name) for name in (*names, wheel)}
    for name in files:
        if fault := _fault(name, files):
            raise BuildError(f"the runtime's {name} {fault}")
    # The page tells the loader where the packages are, so the index need name no host.
    files[index_name] = json.dumps({"-CDN-": "./", "pygame": wheel}).encode()
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def _is_address(source: str) -> bool:
    return source.startswith(("http://", "https://"))


def _contents(source: str) -> tuple[str, list[str]]:
    """A folder may hold another build of the interpreter, whose files are all taken."""
    usual = f"index-{VERSION}-{_ABI}.json"
    folder = Path(source)
    others = [] if _is_address(source) else sorted(folder.glob(f"index-{VERSION}-*.json"))
    if not others or folder / usual in others:
        return usual, [*_LOADER, *_INTERPRETER]
    paths = sorted(path for path in (folder / VERSION).rglob("[!.]*") if path.is_file())
    if not any(path.suffix == ".wasm" for path in paths):
        raise BuildError(f"{folder / VERSION} holds no interpreter")
    return others[0].name, [*_LOADER, *(path.relative_to(folder).as_posix() for path in paths)]


def _read(source: str, name: str) -> bytes:
    place = f"{source.rstrip('/')}/{name}"
    try:
        if not _is_address(source):
            return Path(place).read_bytes()
        with urllib.request.urlopen(place, timeout=60) as answer:
            content: bytes = answer.read(_LARGEST_FILE + 1)
            stated = answer.headers.get("Content-Length", len(content))
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BuildError(f"{place} cannot be read: {error}") from error
    if len(content) > _LARGEST_FILE or str(stated) != str(len(content)):
        raise BuildError(f"{place} did not arrive whole, or is over 100 MB")
    return content


def _fault(name: str, files: dict[str, bytes]) -> str | None:
    content = files[name]
    if name.endswith(".html"):
        return None
    if not content or content.lstrip()[:14].lower().startswith((b"<!doctype", b"<html")):
        return "is empty or a web page, which a filter may have sent in its place"
    if name.endswith(".wasm") and not _is_whole_wasm(content):
        return "is not a whole WebAssembly module"
    if name.endswith((".whl", ".zip")) and not _is_whole_zip(content):
        return "is not a whole archive"
    if name.endswith(".data"):
        script = files.get(name.removesuffix("data") + "js", b"")
        stated = re.search(rb"remote_package_size\W+(\d+)", script)
        if stated and int(stated[1]) != len(content):
            return "does not have the size that its script expects"
    return None


def _is_whole_zip(content: bytes) -> bool:
    try:
        return zipfile.ZipFile(io.BytesIO(content)).testzip() is None
    except (zipfile.BadZipFile, zlib.error):
        return False


def _is_whole_wasm(content: bytes) -> bool:
    """After eight bytes come sections, each with a kind and a length in groups of seven bits."""
    at = 8
    while at < len(content):
        length = re.match(rb"[\x80-\xff]{0,4}[\x00-\x7f]", content[at + 1 : at + 6])
        if not length:
            return False
        at += 1 + length.end() + sum((byte & 127) << 7 * n for n, byte in enumerate(length[0]))
    return content.startswith(b"\0asm") and at == len(content)
