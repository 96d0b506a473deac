"""The teachers' page is held to a plain recursion, and to the game itself."""

import re
import shlex
from itertools import pairwise
from pathlib import Path

from game.cli.main import main
from tests.driver import Driver

PAGE = (Path(__file__).parents[2] / "docs" / "lekcja.md").read_text(encoding="utf-8")


def events(n, start="A", goal="C", spare="B", depth=1):
    """The depth of each call, and each move."""
    yield depth
    if n:
        yield from events(n - 1, start, spare, goal, depth + 1)
        yield n, start, goal
        yield from events(n - 1, spare, goal, start, depth + 1)


def moves(n):
    return [each for each in events(n) if isinstance(each, tuple)]


def test_the_answers():
    depths = [each for each in events(3) if isinstance(each, int)]
    answers = [
        moves(4)[moves(4).index((4, "A", "C")) - 1][2],
        len(moves(5)),
        moves(5).index((5, "A", "C")) + 1,
        len(depths),
        max(depths),
        ", ".join(f"{start} -> {goal}" for _, start, goal in moves(4)[:3]),
        int((2**30 - 1) / (365.25 * 24 * 3600)),
    ]
    assert re.findall(r"(?m)^\| \d \|.*\| (.*) \|$", PAGE) == list(map(str, answers))
    assert f"wymagają {len(moves(4))} ruchów" in PAGE


def test_the_plan_fills_45_minutes_and_its_links_open_in_polish():
    spans = [tuple(map(int, span)) for span in re.findall(r"(?m)^\| (\d+)–(\d+)", PAGE)]
    assert (spans[0][0], spans[-1][1]) == (0, 45)
    assert all(before[1] == after[0] for before, after in pairwise(spans))
    links = re.findall(r"`(\?.*?)`", PAGE)
    assert len(links) == 5
    for game in map(Driver, links):
        assert game.board and game.language == "pl"


def test_the_model_program_passes_the_pages_own_command(tmp_path, capsys, monkeypatch):
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], {})
    monkeypatch.chdir(tmp_path)
    Path("wyniki").mkdir()
    Path("wyniki", "ala.txt").write_text(capsys.readouterr().out)
    assert main(shlex.split(re.search(r"(?m)^hanoi (check .*)", PAGE)[1])) == 0
    assert "optimal" in capsys.readouterr().out
