import argparse
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tools.check_seeds import disagreements

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from game.cli.logo import read_logo
from game.kiosk.settings import Settings, SettingsError
from game.kiosk.settings_file import read_settings

from ..errors import BuildError
from .runtime import checked, own_runtime
from .serve import serve
from .site import build
from .stage import ROOT


def public_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in text:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as https://example.org/hanoi/"
        )
    return text


def runtime_for(options: argparse.Namespace) -> Path | None:
    """The folder of our runtime, or None for the hosted one."""
    if options.hosted:
        return None
    if options.runtime:
        return checked(options.runtime)
    try:
        return own_runtime()
    except (BuildError, OSError) as error:
        if options.self_hosted:
            raise BuildError(f"the runtime cannot be built: {error}") from error
        cause = str(error).partition("\n")[0]
        print(
            f"build_web.sh: using pygbag's hosted runtime, as ours cannot be built: {cause}",
            file=sys.stderr,
        )
        return None


def main() -> int:
    parser = argparse.ArgumentParser(prog="build_web.sh", description="Build the game's web site.")
    parser.add_argument(
        "--url", type=public_address, help="the public address, for the game's links"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--lan", action="store_true", help="serve it to the local network too")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build", help="where web/ and web.zip go"
    )
    parser.add_argument("--kiosk-config", type=Path, metavar="FILE", help="settings for ?kiosk=1")
    parser.add_argument(
        "--self-hosted", action="store_true", help="fail if our runtime cannot be built"
    )
    parser.add_argument(
        "--runtime", type=Path, metavar="FOLDER", help="our runtime, as built elsewhere"
    )
    parser.add_argument("--hosted", action="store_true", help="use pygbag's hosted runtime")
    options = parser.parse_args()
    if options.hosted and (options.self_hosted or options.runtime):
        parser.error("--hosted goes with neither --self-hosted nor --runtime")
    try:
        kiosk = (
            read_settings(options.kiosk_config, read_logo) if options.kiosk_config else Settings()
        )
        if wrong := disagreements():
            raise BuildError(f"the game disagrees with a published result: {'; '.join(wrong)}")
        site = build(options.out, options.url or "", kiosk, runtime_for(options))
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        print(f"Built {site} ({size / 1000:.0f} kB) and {site}.zip", flush=True)
        if options.serve or options.lan:
            serve(site, options.port, lan=options.lan)
    except (BuildError, SettingsError, OSError, OverflowError) as error:
        print(f"build_web.sh: {error}", file=sys.stderr)
        return 2
    return 0


sys.exit(main())
