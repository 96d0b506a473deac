"""Rules of docs/architecture.md that neither mypy nor import-linter can hold."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from tests.scene_classes import EVERY_SCENE

GAME = Path(__file__).parent.parent / "game"
CHANGES_A_RUN = {"play", "undo", "redo", "rewind", "resume", "count_help"}


def changes_a_game(node):
    if isinstance(node, ast.Attribute):
        owner = ast.unparse(node.value).rpartition(".")[2]
        if owner in ("run", "previous"):
            return isinstance(node.ctx, ast.Store) or node.attr in CHANGES_A_RUN
        return (owner, node.attr) in {
            *(("clock", "start"), ("clock", "stop")),
            *(("saved_games", "save"), ("games", "save"), ("mode", "finish")),
        }
    return False


def asks_a_scenes_class(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance":
        return any(getattr(each, "id", "") in EVERY_SCENE for each in ast.walk(node.args[1]))
    return isinstance(node, ast.MatchClass) and ast.unparse(node.cls) in EVERY_SCENE


RULES = [
    (changes_a_game, "app scenes views web cli", "self.run.assisted = True"),
    (changes_a_game, "app scenes views web cli", "context.profile.saved_games.save(game, 0)"),
    (asks_a_scenes_class, "app scenes web cli", "isinstance(scene, Play | Solve)"),
]


@pytest.mark.parametrize(("breaks", "parts", "example"), RULES, ids=[each[2] for each in RULES])
def test_the_source_keeps_to_the_rule(breaks, parts, example):
    assert any(map(breaks, ast.walk(ast.parse(example)))), "the rule cannot see its own example"
    found = [
        f"{path.relative_to(GAME)}:{node.lineno}"
        for part in parts.split()
        for path in (GAME / part).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if breaks(node)
    ]
    assert found == []


def test_the_first_screen_imports_no_other_scene():
    program = "import sys; from tests.driver import Driver; Driver(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=GAME.parent, text=True)
    scenes = {name.split(".")[2] for name in loaded.split() if name.startswith("game.scenes.")}
    assert scenes == {"base", "widgets", "menu"}


def test_no_module_imports_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300
