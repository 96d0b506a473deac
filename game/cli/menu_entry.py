"""`hanoi menu-entry`"""

import re
import sys
from argparse import Namespace

import platformdirs

from ..resources import APP_NAME, asset
from ..text import LANGUAGES, Translator, msgid
from .shared import UsageError

_TEXTS = {"Name": msgid("Tower of Hanoi"), "Comment": msgid("Move the tower, one disk at a time")}


def run(options: Namespace, tr: Translator) -> int:
    if sys.platform != "linux":
        raise UsageError(tr("Only Linux has such a menu. Here, make a shortcut to the program."))
    data = platformdirs.user_data_path()
    entry = data / "applications" / f"{APP_NAME}.desktop"
    icon = data / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_NAME}.svg"
    if options.remove:
        entry.unlink(missing_ok=True)
        icon.unlink(missing_ok=True)
        print(tr("The game is no longer in the applications menu."))
        return 0
    # Without -P, a folder named `game` in the home folder would be run instead.
    command = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "game"])]
    if not sys.executable.isprintable():
        raise UsageError(tr("Move the game to a folder with a plainer name."))
    contents = {icon: asset("sprites/logo.svg").read_bytes(), entry: entry_text(command).encode()}
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(tr("The game is in the applications menu: {path}", path=entry))
    return 0


def entry_text(command: list[str]) -> str:
    lines = ["[Desktop Entry]", "Type=Application"]
    for key, message in _TEXTS.items():
        lines.append(f"{key}={message}")
        lines += [
            f"{key}[{code}]={Translator(code)(message)}" for code in LANGUAGES if code != "en"
        ]
    lines += [f"Exec={' '.join(map(_quoted, command))}", f"Icon={APP_NAME}", "Terminal=false"]
    return "\n".join([*lines, "Categories=Game;LogicGame;", f"StartupWMClass={APP_NAME}", ""])


def _quoted(word: str) -> str:
    """The Desktop Entry Specification escapes once for the command, and again for the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%")
    return word if re.fullmatch(r"[\w./-]+", word) else f'"{escaped}"'
