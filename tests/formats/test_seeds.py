import pytest

from game.engine.puzzle import Puzzle
from game.formats import seeds
from game.formats.seeds import disagreements, known_results, load_seeds
from game.resources import seed

each_seed = pytest.mark.parametrize("each", load_seeds(), ids=lambda each: each.key)


@each_seed
def test_the_engine_confirms_it(each):
    assert each.source
    assert disagreements([each]) == []


@each_seed
def test_any_wrong_figure_is_caught(each):
    claims = each.figures.keys() - {"puzzle", "disks"}
    assert claims
    for name in claims:
        value = each.figures[name]
        wrong = [*value[:-1], value[-1] * 2] if isinstance(value, list) else value + 1
        (line,) = disagreements([each._replace(figures={**each.figures, name: wrong})])
        assert line.startswith(f"{each.key}: {name} ")


def test_every_file_is_checked(tmp_path, monkeypatch):
    files = list(seed("").glob("*.toml"))
    for path in files:
        text = path.read_text(encoding="utf-8").replace("second_hand =", "typo = 1\nsecond_hand =")
        (tmp_path / path.name).write_text(text, encoding="utf-8")
    entries = sum(path.read_bytes().count(b"\nkey = ") for path in files)
    monkeypatch.setattr(seeds, "seed", tmp_path.joinpath)
    assert len(disagreements()) == entries == 18


def test_known_results():
    assert [result[:3] for result in known_results()] == [
        ("lucas", Puzzle.tower(8), 255),
        ("dudeney-8", Puzzle.tower(8, 4), 33),
        ("dudeney-10", Puzzle.tower(10, 4), 49),
        ("exam", Puzzle.tower(10), 1023),
    ]
