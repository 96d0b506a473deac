import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.player.profile import Profile
from game.storage.folder import FolderStorage
from game.storage.protocol import MemoryStorage
from game.storage.store import LARGEST_SAVE, Notice, Trouble
from tests.driver import games_in
from tests.player.playing import THREE, finish, mode, play, solved

GAME = "game-3-classic-AAA-C.json"
each_file = pytest.mark.parametrize("name", [GAME, "results.json", "options.json"])


def use(storage):
    profile = Profile(storage)
    profile.preferences.choose(sound=False)
    finish(profile, solved())
    play(profile)
    return profile


def saves():
    return use(MemoryStorage()).store.storage.texts


def opened(storage):
    """As the first screen opens it."""
    profile = Profile(storage)
    profile.newest_game()
    return profile


def opened_with(name, text):
    storage = MemoryStorage()
    storage.texts = {name: text}
    return opened(storage)


def assert_set_aside(name, text):
    store = opened_with(name, text).store
    assert store.notices == [Notice(Trouble.SET_ASIDE, f"{name}.damaged-1")], text
    assert store.storage.texts == {f"{name}.damaged-1": text}


@each_file
def test_a_save_cut_anywhere_is_set_aside(name):
    text = saves()[name]
    assert opened_with(name, text).store.notices == []
    for length in range(len(text)):
        assert_set_aside(name, text[:length])


@pytest.mark.parametrize(
    "edit",
    [
        {"history": "AC0 AC5"},
        {"history": "AC0 AD5"},
        {"history": "AC0 BA5"},
        {"history": "AC0 AB5 ?"},
        {"history": "AC0 AB1 CB1 AC1 BA1 BC1 AC1", "moves": 7},
        *({"moves": value} for value in (3, -1, True, "2", None)),
        *({"milliseconds": value} for value in (5, 10**400, float("nan"))),
    ],
)
def test_an_edited_game_is_set_aside(edit):
    data = json.loads(saves()[GAME])
    data["run"] |= edit
    assert_set_aside(GAME, json.dumps(data))


def test_a_game_under_the_name_of_another_is_set_aside():
    assert_set_aside(GAME.replace("AAA", "AAAA"), saves()[GAME])


@each_file
@pytest.mark.parametrize(
    "content",
    [b"[]", b'{"score": 3}', b'{"version": 1}', b"\x89PNG\xff\x00", b"[" * 100_000, None],
    ids=["list", "foreign", "empty", "binary", "deep", "huge"],
)
def test_a_foreign_or_huge_file_is_kept_aside_and_spares_the_others(tmp_path, name, content):
    for other, text in saves().items():
        (tmp_path / other).write_text(text)
    content = content or (tmp_path / name).read_bytes().ljust(LARGEST_SAVE + 1)
    (tmp_path / name).write_bytes(content)
    (tmp_path / f"{name}.damaged-1").write_text("earlier")
    profile = opened(FolderStorage(tmp_path))
    assert profile.store.notices == [Notice(Trouble.SET_ASIDE, f"{name}.damaged-2")]
    assert (tmp_path / f"{name}.damaged-2").read_bytes() == content
    kept = (
        games_in(profile),
        profile.results.by_tower(),
        not profile.preferences.options.sound,
    )
    assert sum(map(bool, kept)) == 2


@each_file
def test_a_newer_save_is_left_untouched(tmp_path, name):
    (tmp_path / name).write_text('{"version": 2}')
    profile = use(FolderStorage(tmp_path))
    finish(profile, solved())
    profile.results.clear()
    assert profile.store.notices == [Notice(Trouble.NEWER, name)]
    assert (tmp_path / name).read_text() == '{"version": 2}'


def test_a_newer_game_that_appears_later_is_left_untouched():
    profile = Profile(storage := MemoryStorage())
    storage.texts[GAME] = '{"version": 2}'
    play(profile)
    assert storage.texts[GAME] == '{"version": 2}'
    assert games_in(Profile(storage))[0].run.moves == 2


@pytest.mark.parametrize(
    ("code", "calls"),
    [
        (errno.ENOSPC, [(os, "fsync")]),
        (errno.EROFS, [(FolderStorage, name) for name in ("write", "remove", "locked")]),
    ],
    ids=["full", "read-only"],
)
def test_a_bad_disk_gives_one_notice_and_results_wait_for_it(tmp_path, monkeypatch, code, calls):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    def files():
        return {path: path.read_bytes() for path in tmp_path.iterdir() if path.name != ".lock"}

    storage = FolderStorage(tmp_path)
    use(storage)
    before = files()
    with monkeypatch.context() as patch:
        for owner, name in calls:
            patch.setattr(owner, name, fail)
        profile = Profile(storage)
        play(profile)
        assert files() == before
        finish(profile, play(profile, moves=3))
        assert mode(profile, THREE).open().run.moves == 0
    assert profile.store.notices == [Notice(Trouble.UNAVAILABLE)]
    finish(profile, solved())
    assert Profile(storage).results.best(THREE).solved == 3


def test_play_goes_on_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    profile = use(FolderStorage(tmp_path / "file" / "data"))
    assert profile.store.notices == [Notice(Trouble.UNAVAILABLE)]
    assert (profile.results.best(THREE).solved, len(games_in(profile))) == (1, 1)


WINNER = """
import sys
from pathlib import Path
from game.storage.folder import FolderStorage
from game.player.profile import Profile
from tests.player.playing import finish, solved

profile = Profile(FolderStorage(Path(sys.argv[1])))
print("ready", flush=True)
sys.stdin.read()
for _ in range(30):
    finish(profile, solved())
"""


def test_two_processes_lose_no_result(tmp_path):
    command, root = [sys.executable, "-c", WINNER, tmp_path], Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": root}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        ready = [copy.stdout.readline().strip() for copy in (one, other)]
        one.stdin.close()
        other.stdin.close()
    assert (ready, one.returncode, other.returncode) == ([b"ready"] * 2, 0, 0)
    assert Profile(FolderStorage(tmp_path)).results.best(THREE).solved == 60
