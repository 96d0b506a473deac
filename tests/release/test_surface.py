"""Every public name of a release still imports, and takes the calls that it took."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game.app import App
from game.scenes.base.destinations import ToPause, ToPlay, ToSolve
from game.scenes.base.policy import Policy
from tests.driver import Driver
from tests.release.surface import assigned_attributes, parameters

HERE = Path(__file__).parent
MODULES = [
    pytest.param(module, names, id=f"{path.stem}-{module}")
    for path in sorted(HERE.glob("*.json"))
    for module, names in json.loads(path.read_text(encoding="utf-8")).items()
]


def takes_every_call(new, old):
    """Whether the old parameters keep their places and defaults, and new ones are optional."""

    def split(written):
        by_place, _, by_name = f" {written},".partition(" *,")
        return by_place.replace(",", " ").split(), by_name.replace(",", " ").split()

    def keeps(now, before):
        return before in (now, now.partition("=")[0])

    (new_places, new_names), (old_places, old_names) = split(new), split(old)
    in_place = len(new_places) >= len(old_places) and all(map(keeps, new_places, old_places))
    others = [*new_places[len(old_places) :], *new_names]
    by_name = all(any(keeps(now, before) for now in others) for before in old_names)
    optional = all("=" in now or "*" in now or now in old_names for now in others)
    return in_place and by_name and optional


def faults(value, released):
    if isinstance(released, str) and not takes_every_call(parameters(value), released):
        yield f"took ({released}), and takes ({parameters(value)})"
    if isinstance(released, dict):
        for name, member in released.items():
            if name == "()":
                yield from faults(value, member)
            elif hasattr(value, name):
                yield from (f"{name} {fault}" for fault in faults(getattr(value, name), member))
            elif member is not None or name not in assigned_attributes(value):
                yield f"has lost {name}"


@pytest.mark.parametrize(("path", "names"), MODULES)
def test_a_released_module_keeps_its_names_and_signatures(path, names):
    module = import_module(path)
    assert [name for name in names if not hasattr(module, name)] == []
    found = {name: list(faults(getattr(module, name), old)) for name, old in names.items()}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_an_old_module_can_be_reached_through_its_package_listed_and_patched(monkeypatch):
    import game.player.profile
    from game.checker import decoding

    assert "Shelf" in dir(game.player.shelf)
    assert game.exhibit.Exhibit.__name__ == "Exhibit"
    monkeypatch.setattr("game.formats.checking.decoding.MOST_BYTES", 5)
    assert decoding.MOST_BYTES == 5
    monkeypatch.undo()
    assert decoding.MOST_BYTES == 200_000_000


def test_a_policy_of_the_release_still_withholds_a_control_by_its_id():
    class NoHints(Policy):
        def offers(self, node_id):
            return node_id != "play.hint"

    class Own(Driver):
        def make_app(self, random):
            return App(self.host, self.storage, random, NoHints())

    game = Own("disks=3")
    game.press("h")
    assert (game.has("play.hint"), game.has("play.undo"), game.run.hints) == (False, True, 0)


@pytest.mark.parametrize("destination", [ToPlay, ToPause, ToSolve])
def test_a_destination_takes_a_saved_game_or_a_scenes_game(destination):
    game = Driver("disks=3")
    game.moves("AC")
    for each in (game.app.scene.game, game.app.context.profile.saved_games.games()[0]):
        game.app.go(destination(each))
        game.frame()
        assert game.run.moves == 1


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("a, b=1, *, c", True),
        ("a=0, b=1, d=2, *, e=3, c=4", True),
        ("b=1, a=0, *, c", False),
        ("a, b=2, *, c", False),
        ("a, b, *, c", False),
        ("a, *, b=1, c", False),
        ("a, b=1", False),
        ("a, b=1, *, c, d", False),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(new, kept):
    assert takes_every_call(new, "a, b=1, *, c") == kept


@pytest.mark.parametrize("program", sorted(HERE.glob("program_*.py")), ids=lambda path: path.stem)
def test_a_program_written_against_a_release_still_works(program):
    command = [sys.executable, "-m", f"tests.release.{program.stem}"]
    assert subprocess.check_output(command, cwd=HERE.parents[1], text=True) == "It still works.\n"
