import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.player.profile import Profile
from game.storage.folder import FolderStorage
from tests.player.playing import finish, solved

HANOI = [sys.executable, "-m", "game"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file descriptors")


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path):
    monkeypatch.chdir(Path(__file__).parents[2])
    monkeypatch.setenv("HANOI_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def hanoi(words, command=HANOI, **how):
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
    return subprocess.run([*command, *words.split()], encoding="utf-8", timeout=60, **how)


def output(words):
    done = hanoi(words)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_text_in_the_language_of_the_flag_or_the_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl_PL")
    assert output("solve --disks 1") == "1. Przenieś krążek 1 z A na C\n"
    assert output("solve --disks 1 --lang en") == "1. Move disk 1 from A to C\n"


def test_csv_and_json_hold_the_same_long_list():
    header, *rows = output("solve --disks 12 --format csv").splitlines()
    objects = json.loads(output("solve --disks 12 --format json"))
    assert (header, rows[0], rows[2047]) == ("move,disk,from,to", "1,1,A,B", "2048,12,A,C")
    assert [each["move"] for each in objects] == list(range(1, 4096))
    assert rows == ["{move},{disk},{from},{to}".format_map(each) for each in objects]


def test_a_solved_start_is_an_empty_list():
    assert json.loads(output("solve --start CC --format json")) == []


def test_a_random_start_is_told_on_standard_error():
    done = hanoi("solve --start random --disks 5")
    assert done.stdout == output(f"solve --start {done.stderr.split()[-1]}")


def cyclic_to_c(disks):
    one_step = two_steps = 0
    for _ in range(disks):
        one_step, two_steps = 2 * two_steps + 1, 2 * two_steps + one_step + 2
    return two_steps


@pytest.mark.parametrize(
    ("flags", "count", "ending"),
    [
        ("", 2**64 - 1, ",1,B,C\n"),
        ("--rules adjacent", 3**64 - 1, ",1,B,C\n"),
        ("--rules cyclic", cyclic_to_c(64), ",1,B,C\n"),
        ("--pegs 4", 18433, ",D\n"),
        ("--pegs 5", 1535, ",E\n"),
    ],
)
def test_64_disks_are_counted_and_indexed(flags, count, ending):
    assert output(f"solve --disks 64 {flags} --count") == f"{count}\n"
    last = output(f"solve --disks 64 {flags} --move {count} --format csv")
    assert last.startswith(f"move,disk,from,to\n{count},1,")
    assert last.endswith(ending)


def probe(words, expression):
    """Run the command, and then report on its process."""
    code = (
        "import sys, tracemalloc; from game.cli.main import main; tracemalloc.start();"
        f"assert main() == 0; print({expression}, file=sys.stderr)"
    )
    return hanoi(words, [sys.executable, "-c", code], stdout=subprocess.DEVNULL).stderr.strip()


def test_memory_does_not_grow_with_the_list():
    peak = "tracemalloc.get_traced_memory()[1]"
    short, long = (int(probe(f"solve --disks {n} --format csv", peak)) for n in (14, 18))
    assert long < short + 500_000


@pytest.mark.parametrize("words", ["solve --pegs 4 --start ABC --lang pl", "results"])
def test_pygame_is_never_loaded(words):
    assert probe(words, "'pygame' in sys.modules") == "False"


@pytest.mark.parametrize("words", ["solve --disks 64", "solve --count", "--help"])
def test_a_closed_pipe_ends_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = hanoi(words, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


@posix_only
@pytest.mark.parametrize(
    ("closed", "words", "left"), [(1, "solve", ""), (2, "solve --pegs 5 --disks 9 --count", "27\n")]
)
def test_a_missing_stream_does_no_harm(closed, words, left):
    done = hanoi(words, ["sh", "-c", f'exec "$@" {closed}>&-', "sh", *HANOI])
    assert (done.returncode, done.stdout + done.stderr) == (0, left)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("solve --disks 65", "65"),
        ("solve --disks=--", "disks"),
        ("solve --move 16", "16"),
        ("solve --start CC --move 1", "no move"),
        ("solve --count --move 1", "--count"),
        ("solve --format xml", "xml"),
        ("solve --goal \x1b[2J", "\\x1b[2J"),
        ("results --lang xx", "xx"),
        ("dance", "dance"),
        ("--disks 11", "11"),
        ("--window 5x5", "5x5"),
        ("--link ?speed=warp", "warp"),
        pytest.param("--link ?x=" + "a" * 17_000, "16 kB", id="long-link"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, named):
    done = hanoi(words)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert line.startswith("hanoi: ")
    assert named in line


def test_results(tmp_path):
    assert output("results") == "No results yet.\n"
    finish(Profile(FolderStorage(tmp_path)), solved(pace=0.7))
    assert output("results").split()[-4:] == ["3", "1", "7", "0:04.2"]
    puzzle = {"disks": 3, "pegs": 3, "rules": "classic", "goal": "C"}
    best = {"solved": 1, "fewest_moves": 7, "best_seconds": 4.2}
    assert json.loads(output("results --format json")) == [puzzle | best]


def test_damaged_results_are_reported_beside_the_list(tmp_path):
    (tmp_path / "results.json").write_text("{")
    done = hanoi("results --format json")
    assert (done.returncode, json.loads(done.stdout)) == (0, [])
    assert "results.json.damaged-1" in done.stderr


def test_output_goes_to_a_file_in_utf_8_and_a_mistake_leaves_that_file_alone(tmp_path, capsys):
    path = tmp_path / "ruchy.txt"
    assert main(["solve", "--disks", "1", "--lang", "pl", "--output", str(path)]) == 0
    assert main(["solve", "--disks", "65", "--output", str(path)]) == 2
    assert path.read_text("utf-8") == "1. Przenieś krążek 1 z A na C\n"
    assert (
        main(["check", str(tmp_path), "--format", "csv", "--output", str(tmp_path / "t.csv")]) == 0
    )
    assert len((tmp_path / "t.csv").read_text("utf-8").splitlines()) == 2
    assert sorted(each.name for each in tmp_path.iterdir()) == ["ruchy.txt", "t.csv"]
    for place in (tmp_path, tmp_path / "no" / "folder"):
        assert main(["solve", "--lang", "en", "--output", str(place)]) == 2
        printed = capsys.readouterr()
        assert (printed.out, "cannot be written" in printed.err) == ("", True)
