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
from pathlib import Path

import pygame

from game.cli.logo import read_logo
from game.formats.seeds import disagreements
from game.kiosk.settings import Settings, to_tablet
from game.text.language import LANGUAGES
from game.text.page_words import PAGE_WORDS

from .pictures import ICON_SIZES, draw_pictures
from .stage import ROOT, font_licence, stage

PACKAGES = "https://pygame-web.github.io/cdn/"
CDN = f"{PACKAGES}0.9.3/"
LARGEST_SITE = 700_000  # bytes
TABLET_INCHES = 10.0
SOURCES = ROOT / "assets" / "web"
_CATALOGUES = "words-*.bin"


class BuildError(Exception):
    """The site cannot be built, for the reason in the message."""


def build(out: Path, url: str, kiosk: Settings) -> Path:
    """Write `web/` and `web.zip` in `out`. A build that fails leaves the last one as it was."""
    if wrong := disagreements():
        raise BuildError(f"the game disagrees with a published result: {'; '.join(wrong)}")
    with tempfile.TemporaryDirectory() as temporary:
        app = Path(temporary, "hanoi")
        site = Path(temporary, "site")
        site.mkdir()
        stage(app, json.dumps(to_tablet(kiosk), ensure_ascii=False))
        kiosk, logo_size = _add_logo(app, kiosk)
        draw_pictures(site)
        _write_page(app, site, url, kiosk)
        _write_manifest(site)
        licences = (ROOT / "LICENSE", font_licence())
        (site / "licences.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in licences))
        _write_worker(site)
        if (size := download_size(site) - logo_size) > LARGEST_SITE:
            raise BuildError(f"the site takes {size} bytes, over its limit of {LARGEST_SITE}")
        shutil.rmtree(out / "web", ignore_errors=True)
        shutil.copytree(site, out / "web")
    shutil.make_archive(str(out / "web"), "zip", out / "web")
    return out / "web"


def download_size(site: Path) -> int:
    """The most that a player fetches, which is one catalogue and all the rest."""
    sizes = {path: path.stat().st_size for path in site.iterdir()}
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


def _write_page(app: Path, site: Path, url: str, kiosk: Settings) -> None:
    kiosk = replace(
        kiosk, url=kiosk.url or url or None, screen_inches=kiosk.screen_inches or TABLET_INCHES
    )
    words = {language: _words(app, language) for language in LANGUAGES}
    catalogues = _move_catalogues(app, site)
    # Named by content, so that no cache can pair one release's page with another's game.
    archive = f"hanoi-{_digest(app.rglob('*'))}.apk"
    settings = {
        "cdn": CDN,
        "packages": PACKAGES,
        "url": url,
        "kiosk": to_tablet(kiosk),
        "prefix": "tower-of-hanoi/",
        "words": words,
        "catalogues": catalogues,
    }
    parts = {
        "SITE": _as_script(settings),
        "SCRIPTS": "\n".join(_read(path.name) for path in sorted(SOURCES.glob("[0-9]-*.js"))),
        "STYLE": _read("page.css"),
        "BOOT": _fill(_read("boot.py.txt"), {"ARCHIVE": archive}),
    }
    packed = pack(app, _fill(_read("page.html"), parts), site / "icon-192.png")
    shutil.copyfile(packed / "index.html", site / "index.html")
    shutil.copyfile(packed / "hanoi.apk", site / archive)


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


def _write_worker(site: Path) -> None:
    files = sorted(path.name for path in site.iterdir() if not path.match(_CATALOGUES))
    settings = {
        "cdn": CDN,
        "packages": PACKAGES,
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
