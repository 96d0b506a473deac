"""The file of exported progress: the saves themselves, by name, in one JSON object."""

import json
import re
from datetime import date

from ..storage import Fields, MemoryStorage, Trouble
from ..text import BadInput, msgid
from .game_format import kind_and_number
from .merging import merge
from .profile import Profile

FORMAT = "tower-of-hanoi-progress"
VERSION = 1
FILE_PATTERN = "hanoi-progress*.json"
LARGEST_FILE = 20_000_000  # bytes
BEGINNING = 400  # The format is named within so many bytes.
_SAVE_NAME = re.compile(r"(options|results|stars|daily|lessons|help|wins|journey|finished)\.json")
_FOREIGN = msgid("That is not a file of progress from this game.")
_DAMAGED = msgid("That file is cut short or damaged. Export it again.")
_NEWER = msgid("That file is from a newer version of the game. Update the game first.")
TOO_LARGE = msgid("That file is over 20 MB, so it is not progress from this game.")


def file_name(day: date) -> str:
    return FILE_PATTERN.replace("*", f"-{day}")


def looks_like_progress(content: bytes) -> bool:
    """The test goes by the beginning, which a cut file still has, in UTF-16 too."""
    return FORMAT.encode() in content[:BEGINNING].replace(b"\0", b"")


def write_progress(profile: Profile) -> str:
    """The file is made from memory, so it also rescues what a full storage has refused."""
    storage = MemoryStorage()
    merge(Profile(storage), profile)
    files = {name: json.loads(text) for name, text in storage.texts.items()}
    return json.dumps({"format": FORMAT, "version": VERSION, "files": files})


def add_progress(ours: Profile, theirs: Profile) -> bool:
    """Whether anything was new."""
    before = write_progress(ours)
    merge(ours, theirs)
    return write_progress(ours) != before


def read_progress(content: bytes) -> Profile:
    """Every save in it is checked, and every game replayed, before any is used."""
    if len(content) > LARGEST_FILE:
        raise BadInput(TOO_LARGE)
    try:
        data = json.loads(content)
        fields = Fields(data)
        is_ours = fields.text("format") == FORMAT
        is_newer = fields.count("version", least=1) > VERSION
        names = [] if is_newer else fields.child("files").names()
        storage = MemoryStorage()
        storage.texts = {name: json.dumps(data["files"][name]) for name in names}
    except (ValueError, RecursionError):
        raise BadInput(_DAMAGED if looks_like_progress(content) else _FOREIGN) from None
    if not is_ours:
        raise BadInput(_FOREIGN)
    profile = Profile(storage)
    profile.last_wins.reload()
    for kind in profile.kinds_of_games:
        profile.games_of(kind)
    troubles = {notice.trouble for notice in profile.store.notices}
    is_known = all(_SAVE_NAME.fullmatch(name) or kind_and_number(name)[0] for name in names)
    if is_newer or Trouble.NEWER in troubles or not is_known:
        raise BadInput(_NEWER)
    if troubles:
        raise BadInput(_DAMAGED)
    return profile
