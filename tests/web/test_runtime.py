"""The runtime's build, and the flags that choose a runtime."""

import gzip
import io
import json
import re
import shutil
import sys
import tarfile
import zipfile

import pytest

from tests.web.browser import CDN
from tests.web.sites import ROOT, build, try_to_build
from tools.errors import BuildError
from tools.runtime import sources
from tools.web.bytecode import run_in_runtime
from tools.web.stage import DESKTOP_ONLY

slow = pytest.mark.slow


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.skipif(sys.platform != "linux", reason="only there is the cache's place a setting")
def test_a_machine_that_cannot_build_the_runtime_gets_the_hosted_site_and_one_line(tmp_path):
    bare = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PATH": str(tmp_path), "MAMBA_EXE": ""}
    refused = try_to_build(tmp_path, "--self-hosted", **bare)
    assert (refused.returncode, (tmp_path / "web").exists()) == (2, False)
    done = try_to_build(tmp_path, **bare)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 0 and re.search("hosted runtime.*(micromamba|x86-64)", line)
    assert CDN in (tmp_path / "web" / "index.html").read_text(encoding="utf-8")


def test_a_source_with_another_checksum_is_not_unpacked(tmp_path, monkeypatch):
    other = tmp_path / "other.tar.gz"
    other.write_bytes(b"other")
    monkeypatch.setattr(sources, "debian_sources", lambda names, _: dict.fromkeys(names, other))
    for name in ("npm_package", "pygame_source"):
        monkeypatch.setattr(sources, name, lambda *_: other)
    with pytest.raises(BuildError, match=r"libsdl2.*checksum"):
        sources.fetch_sources(tmp_path / "sources", tmp_path)
    assert list((tmp_path / "sources").iterdir()) == []


@slow
def test_a_runtime_from_elsewhere_gives_the_same_site_and_a_bad_one_changes_nothing(site, tmp_path):
    folder = shutil.copytree(next(site.glob("runtime-*")), tmp_path / "given")
    assert contents(build(tmp_path / "out", "--runtime", folder)) == contents(site)
    before = contents(tmp_path / "out")
    index = json.loads((folder / "runtime.json").read_bytes())
    for name, content, cause in [
        (
            "runtime.json",
            json.dumps(index | {"recipe": "0"}),
            "another release",
        ),
        ("pygame.bin", "cut", "pygame.bin is missing or damaged"),
        ("runtime.json", "<html>", "CHANGELOG.md"),
    ]:
        (folder / name).write_text(content, encoding="utf-8")
        done = try_to_build(tmp_path / "out", "--runtime", folder)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert contents(tmp_path / "out") == before


@slow
def test_the_runtime_has_each_name_of_pygame_that_the_game_uses(runtime, tmp_path):
    left_out = [ROOT / "game" / name for name in DESKTOP_ONLY]
    paths = [p for p in ROOT.glob("game/**/*.py") if not any(map(p.is_relative_to, left_out))]
    used = {n for p in paths for n in re.findall(r"\bpygame(?:\.\w+)+", p.read_text("utf-8"))}
    assert "pygame.transform.smoothscale" in used
    assert run_in_runtime(runtime, tmp_path, f"import pygame; {', '.join(used)}; print(1)") == "1\n"
    with pytest.raises(BuildError, match="no attribute 'gfxdraw'"):
        run_in_runtime(runtime, tmp_path, "import pygame; pygame.gfxdraw")


@slow
def test_the_runtime_reads_json_in_each_encoding(runtime, tmp_path):
    kinds = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
    files = ['["ż"]'.encode(kind) for kind in ("utf-8", "utf-8-sig", *kinds)]
    source = f"import json; print(sum(json.loads(each) == ['ż'] for each in {files}))"
    assert run_in_runtime(runtime, tmp_path, source) == "8\n"


@slow
def test_the_game_and_the_library_are_bytecode(site):
    for path in (*site.glob("hanoi-*"), *site.glob("runtime-*/library.bin")):
        with tarfile.open(fileobj=io.BytesIO(gzip.decompress(path.read_bytes()))) as archive:
            names = archive.getnames()
        assert sum(name.endswith(".pyc") for name in names) > 50
        assert [name for name in names if name.endswith(".py") and "/assets/" not in name] == []


@slow
def test_the_site_carries_its_licences_and_the_changes_to_the_lgpl_part(site):
    text = " ".join((site / "licences.txt").read_text(encoding="utf-8").split())
    for words in [
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "The FreeType Project LICENSE",
        "Open Font License",
        *("Sam Lantinga", "Mikko Mononen", "Sean Barrett", "Behdad Esfahbod", "Julian R Seward"),
        *("Rich Felker", "Project Nayuki", "libffi", "libmpdec", "HACL* Contributors"),
        "github.com/pygame-community/pygame-ce/tree/2.",
    ]:
        assert words in text
    with zipfile.ZipFile(next(site.glob("runtime-*/recipe.zip"))) as recipe:
        assert "tools/runtime/pygame.mk" in recipe.namelist()
