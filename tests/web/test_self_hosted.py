"""A site with its own copy of the runtime, from a server or a folder with the host's layout."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.web.browser import CDN, ROOT, Host, Visitor, build
from tools.web.errors import BuildError
from tools.web.runtime import copy_runtime

WHEEL = "cp312/pygame_ce-9.9-cp312-cp312-wasm32_bi_emscripten.whl"
INDEX = "index-0.9.3-cp312.json"
WASM = b"\0asm\1\0\0\0" + b"\0\x83\1" + b"x" * 131


@pytest.fixture
def mirror(tmp_path):
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("pygame/__init__.py", "")
    index = {"-CDN-": CDN, "numpy": "x.whl", "pygame": "cp312/pygame_ce-9.9-<abi>-<abi>-<api>.whl"}
    files = {
        "0.9.3/pythons.js": b"//",
        "0.9.3/cpythonrc.py": b"#",
        "0.9.3/cpython312/main.js": b"({remote_package_size:4})",
        "0.9.3/cpython312/main.data": b"data",
        "0.9.3/cpython312/main.wasm": WASM,
        "0.9.3/cpython313/main.js": b"// It is not needed.",
        INDEX: json.dumps(index).encode(),
        WHEEL: wheel.getvalue(),
    }
    for name, content in files.items():
        (tmp_path / "cdn" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "cdn" / name).write_bytes(content)
    host = Host(tmp_path / "cdn")
    yield tmp_path / "cdn", host.url
    host.stop()


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_server_and_a_folder_give_the_same_seven_files(mirror, tmp_path):
    for name, source in zip("ab", mirror, strict=True):
        copy_runtime(str(source), tmp_path / name)
    copied = contents(tmp_path / "a")
    assert copied == contents(tmp_path / "b") and len(copied) == 7
    assert json.loads(copied[INDEX]) == {"-CDN-": "./", "pygame": WHEEL}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("0.9.3/cpython312/main.wasm", None, "404"),
        ("0.9.3/cpython312/main.wasm", WASM[:-1], "not a whole WebAssembly"),
        ("0.9.3/cpython312/main.data", b"dat", "size"),
        ("0.9.3/pythons.js", b"<!DOCTYPE html>Blocked", "web page"),
        (WHEEL, b"PK\3\4", "not a whole archive"),
        (INDEX, b'{"pygame": "../../x.whl"}', "names no wheel"),
        (INDEX, b"[", "names no wheel"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_download_is_named(mirror, tmp_path, name, content, cause):
    folder, url = mirror
    (folder / name).unlink() if content is None else (folder / name).write_bytes(content)
    with pytest.raises(BuildError, match=f"{name}.*{cause}"):
        copy_runtime(url, tmp_path / "copy")


@pytest.mark.slow
def test_a_failure_leaves_the_last_build_whole(mirror, tmp_path):
    folder, url = mirror
    site = build(tmp_path / "out", "--self-hosted", "--runtime", url)
    assert (
        b"github.io" not in (site / "index.html").read_bytes() + (site / "worker.js").read_bytes()
    )
    before = contents(tmp_path / "out")
    (folder / WHEEL).unlink()
    command = [
        sys.executable,
        "-m",
        "tools.web",
        "--out",
        site.parent,
        "--self-hosted",
        "--runtime",
        url,
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, WHEEL in done.stderr, contents(site.parent)) == (2, True, before)


@pytest.mark.slow
def test_it_asks_no_other_host_loads_all_at_once_and_starts_offline(browser, own_site, tmp_path):
    host = Host(shutil.copytree(own_site, tmp_path / "szkoła 7"))
    phone = Visitor(browser, host.url)
    # While the loader is held back, nothing but the page can have asked for the rest.
    phone.blocked = lambda address: address.endswith("pythons.js")
    phone.page.goto(phone.url)
    phone.page.locator("#retry").wait_for()
    wanted = [name for name in contents(own_site) if name.startswith(("runtime-", "hanoi-"))]
    assert [name for name in wanted if not any(a.endswith(name) for a in phone.requests)] == []

    phone.blocked = lambda address: not address.startswith(host.url.rpartition("/szko")[0])
    phone.problems.clear()
    phone.requests.clear()
    phone.open("?disks=2").tap("peg.A", "peg.B")
    phone.page.locator("html[data-offline=ready]").wait_for(state="attached")
    assert (phone.problems, list(filter(phone.blocked, phone.requests))) == ([], [])
    assert not any("//" in address.partition("//")[2] for address in phone.requests)
    host.stop()
    phone.blocked = lambda address: True
    phone.reload().sees("play.moves", "1")
    phone.context.close()
