"""Packs the staged game with pygbag, and puts the page and its worker round it."""

import gettext
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import urljoin

import pygame

from game.cli.logo import read_logo
from game.formats.seeds import disagreements
from game.kiosk.settings import Settings, to_tablet
from game.text.language import LANGUAGES
from game.text.page_words import PAGE_WORDS

from .errors import BuildError
from .pictures import ICON_SIZES, draw_pictures
from .runtime import HOST, NOTICE, VERSION, copy_runtime
from .stage import ROOT, font_licence, stage

CDN = f"{HOST}{VERSION}/"
LARGEST_SITE = 700_000  # bytes
TABLET_INCHES = 10.0
SOURCES = ROOT / "assets" / "web"
_ABOUT = "Move the tower, one disk at a time. 64 puzzles in seven cities, and a new one every day."
_CATALOGUES = "words-*.bin"


def build(out: Path, url: str, kiosk: Settings, runtime: str | None = None) -> Path:
    """Write `web/` and `web.zip` in `out`. A build that fails leaves the last one as it was.

    With `runtime`, an address or a folder, the site holds a copy of it.
    """
    if wrong := disagreements():
        raise BuildError(f"the game disagrees with a published result: {'; '.join(wrong)}")
    with tempfile.TemporaryDirectory() as temporary:
        app = Path(temporary, "hanoi")
        site = Path(temporary, "site")
        site.mkdir()
        packages = _add_runtime(site, runtime) if runtime else HOST
        stage(app, json.dumps(to_tablet(kiosk), ensure_ascii=False))
        kiosk, logo_size = _add_logo(app, kiosk)
        draw_pictures(site)
        _write_page(app, site, url, kiosk, packages)
        _write_manifest(site)
        licences = [path.read_bytes() for path in (ROOT / "LICENSE", font_licence())]
        (site / "licences.txt").write_bytes(
            b"\n\n".join(licences + [NOTICE.encode()] * bool(runtime))
        )
        _write_worker(site, packages)
        if (size := download_size(site) - logo_size) > LARGEST_SITE:
            raise BuildError(f"the site takes {size} bytes, over its limit of {LARGEST_SITE}")
        _replace_last_build(site, out)
    return out / "web"


def _replace_last_build(site: Path, out: Path) -> None:
    """All is first written beside it, in case the disk is full."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as beside:
        copy = shutil.copytree(site, Path(beside, "web"))
        archive = Path(shutil.make_archive(str(copy), "zip", copy))
        if (out / "web").exists():
            (out / "web").rename(Path(beside, "last"))
        copy.rename(out / "web")
        archive.replace(out / "web.zip")


def _add_runtime(site: Path, source: str) -> str:
    """Its folder is named by content, so that no cache can mix two runtimes."""
    copy_runtime(source, site / "runtime")
    name = f"runtime-{_digest((site / 'runtime').rglob('*'))}"
    (site / "runtime").rename(site / name)
    return f"{name}/"


def download_size(site: Path) -> int:
    """The most that a player fetches of our own files, which is one catalogue and all the rest."""
    sizes = {path: path.stat().st_size for path in site.iterdir() if path.is_file()}
    catalogues = [sizes.pop(path) for path in site.glob(_CATALOGUES)]
    return sum(sizes.values()) + max(catalogues)


def _add_logo(app: Path, kiosk: Settings) -> tuple[Settings, int]:
    """The site gets a small copy, and never the path that it came from."""
    if not kiosk.logo:
        return kiosk, 0
    path = app / "game" / "assets" / "logo.png"
    pygame.image.save(read_logo(kiosk.logo), path)
    return replace(kiosk, logo=path.name), path.stat().st_size


def _move_catalogues(app: Path, site: Path) -> dict[str, str]:
    """Each becomes a file of its own, compressed here since many hosts would not."""
    addresses = {}
    for path in sorted((app / "game" / "assets" / "locale").glob("*.mo")):
        packed = site / _CATALOGUES.replace("*", f"{path.stem}-{_digest([path])}")
        packed.write_bytes(zlib.compress(path.read_bytes(), 9))
        addresses[path.stem] = packed.name
        path.unlink()
    return addresses


def pack(app: Path, template: str, icon: Path) -> Path:
    """Run pygbag, and return the folder with its page and archive."""
    template_file = app.parent / "page.tmpl"
    template_file.write_text(template, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt"]
    command += ["--disable-sound-format-error", "--cdn", CDN]
    # Without a template and an icon of ours, it would try for ever to download some.
    command += ["--template", str(template_file), "--icon", str(icon), str(app)]
    done = subprocess.run(command, cwd=app.parent, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise BuildError(f"pygbag failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return app / "build" / "web"


def _write_page(app: Path, site: Path, url: str, kiosk: Settings, packages: str) -> None:
    kiosk = replace(
        kiosk, url=kiosk.url or url or None, screen_inches=kiosk.screen_inches or TABLET_INCHES
    )
    words = {language: _words(app, language) for language in LANGUAGES}
    catalogues = _move_catalogues(app, site)
    # Named by content, so that no cache can pair one release's page with another's game.
    archive = f"hanoi-{_digest(app.rglob('*'))}.zip"
    runtime = sorted(path for path in site.glob("runtime-*/**/*") if path.is_file())
    settings = {
        "cdn": f"{packages}{VERSION}/",
        "packages": packages,
        "selfHosted": bool(runtime),
        "early": [archive, *(path.relative_to(site).as_posix() for path in runtime)],
        "url": url,
        "kiosk": to_tablet(kiosk),
        "prefix": "tower-of-hanoi/",
        "words": words,
        "catalogues": catalogues,
    }
    parts = {
        "SITE": _as_script(settings),
        "SCRIPTS": "\n".join(_read(path.name) for path in sorted(SOURCES.glob("[0-9]-*.js"))),
        "LOADER": f"{packages}{VERSION}/pythons.js",
        "ABOUT": _ABOUT,
        # Chats take only a whole address, and no field of pygbag's template may be in it.
        "PREVIEW": escape(urljoin(_as_folder(url), "tower.png")).replace("{", "%7B"),
        "STYLE": _read("page.css"),
        "BOOT": _fill(_read("boot.py.txt"), {"ARCHIVE": archive}),
    }
    packed = pack(app, _fill(_read("page.html"), parts), site / "icon-192.png")
    shutil.copyfile(packed / "index.html", site / "index.html")
    shutil.copyfile(packed / "hanoi.apk", site / archive)


def _as_folder(url: str) -> str:
    path = url.partition("?")[0]
    return path if path.endswith(("/", ".html")) or not path else f"{path}/"


def _words(app: Path, language: str) -> dict[str, str]:
    catalogue = gettext.NullTranslations()
    if language != "en":
        with (app / "game" / "assets" / "locale" / f"{language}.mo").open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
    return {key: catalogue.gettext(message) for key, message in PAGE_WORDS.items()}


def _write_manifest(site: Path) -> None:
    icons = [
        {
            "src": f"icon-{n}.png",
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in ICON_SIZES
    ]
    manifest = {
        "name": PAGE_WORDS["title"],
        "short_name": "Hanoi",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#0b161d",
        "theme_color": "#0b161d",
        "icons": icons,
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    exhibit = manifest | {"start_url": "./?kiosk=1", "display": "fullscreen"}
    (site / "kiosk.json").write_text(json.dumps(exhibit), encoding="utf-8")


def _write_worker(site: Path, packages: str) -> None:
    files = sorted(p.name for p in site.iterdir() if p.is_file() and not p.match(_CATALOGUES))
    settings = {
        "cdn": f"{packages}{VERSION}/",
        "packages": packages,
        "release": _digest(site.iterdir()),
        "files": files,
    }
    worker = f"const SITE = {_as_script(settings)};\n{_read('worker.js')}"
    (site / "worker.js").write_text(worker, encoding="utf-8")


def _read(name: str) -> str:
    return (SOURCES / name).read_text(encoding="utf-8")


def _fill(text: str, parts: Mapping[str, str]) -> str:
    """In one pass, so that no part can name another."""
    return re.sub(r"@([A-Z]+)@", lambda match: parts[match[1]], text)


def _as_script(value: object) -> str:
    """JSON that can neither close its script nor look like a field of pygbag's template."""
    return json.dumps(value).replace("<", "\\u003c").replace("{{", "{\\u007b")


def _digest(paths: Iterable[Path]) -> str:
    files = sorted(path for path in paths if path.is_file())
    return hashlib.sha256(b"".join(p.name.encode() + p.read_bytes() for p in files)).hexdigest()[
        :10
    ]
