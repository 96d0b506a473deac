import csv
import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from game.app import App
from game.cli.dropping import DroppedFile
from game.cli.main import main
from game.cli.window import run_until_closed
from game.engine.position import Move
from tests.driver import Driver


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    monkeypatch.setenv("LANGUAGE", "en")


def watch_dropped(app, path):
    dropped = DroppedFile(app, path)
    dropped.thread.join()
    dropped.poll()


def python(*words, given=""):
    command = [sys.executable, *words]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", timeout=60)


def hanoi(words, given=""):
    return python("-m", "game", *words.split(), given=given)


@pytest.mark.parametrize(
    ("moves", "status", "verdict"),
    [("AB AC BC", 0, "optimal"), ("AB AC", 1, "unfinished"), ("AB AB", 1, "illegal")],
)
def test_the_status_follows_the_verdict(moves, status, verdict):
    done = hanoi("check - --format json", moves)
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["verdict"], answer["minimum"]) == (status, verdict, 3)


def test_the_report_in_polish():
    assert hanoi("check - --lang pl", "AC\nBC").stdout.count("Słupek B jest pusty.") == 1


@pytest.mark.parametrize(
    ("words", "given", "cause"),
    [
        ("missing.txt", "", "missing.txt"),
        ("docs --watch", "", "cannot be watched"),
        ("docs --disks 65", "", "disks"),
        ("-", "", "No moves"),
        ("-", "AC\nA ->", "Line 2"),
        ("- --disks 65", "AC", "disks"),
        ("- --start random", "AC", "random"),
    ],
)
def test_what_cannot_be_read_gets_one_line(words, given, cause):
    done = hanoi(f"check {words}", given)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_checking_loads_no_pygame():
    program = (
        "import sys, game.cli.main as m; print(m.main(['check', '-']), 'pygame' in sys.modules)"
    )
    assert python("-c", program, given="AC").stdout.endswith("0 False\n")


def test_the_page_lists_what_the_csv_lists():
    row = re.compile("<tr>" + "<td>(.*?)</td>" * 4)
    for words in ("solve --disks 9", "solve --disks 64 --move 1099511627776"):
        page, csv = (hanoi(f"{words} --format {form}").stdout for form in ("html", "csv"))
        assert [",".join(cells) for cells in row.findall(page)] == csv.split()[1:] != []
    assert "best known" in hanoi("solve --disks 9 --pegs 5 --format html").stdout
    assert "position CBA" in hanoi("solve --start CBA --format html").stdout


@pytest.fixture
def replays(monkeypatch):
    """Each replay that opens. The window closes on its second frame."""
    opened, go, frame = [], App.go, App.frame

    def noting(app, destination):
        if (scene := go(app, destination)).name == "replay":
            opened.append(scene)
        return scene

    def closing(app, events):
        pygame.event.post(pygame.Event(pygame.QUIT))
        return frame(app, events)

    monkeypatch.setattr(App, "go", noting)
    monkeypatch.setattr(App, "frame", closing)
    # Later tests in this process hold fonts and surfaces that closing would free.
    monkeypatch.setattr("game.host.desktop.DesktopHost.close", lambda host: host.window.destroy())
    yield opened
    pygame.event.clear()


def test_watch_replays_up_to_the_mistake(tmp_path, replays):
    (tmp_path / "list").write_text("AC\nAC\n")
    assert main(["check", str(tmp_path / "list"), "--watch", "--lang", "en"]) == 1
    assert [replay.length for replay in replays] == [1]
    assert "line 2" in replays[0]._ending


@pytest.mark.parametrize(("text", "node"), [("AC", "replay.try"), ("hello", "notice")])
def test_a_dropped_file(tmp_path, text, node):
    (tmp_path / "list").write_text(text)
    game = Driver()
    watch_dropped(game.app, tmp_path / "list")
    game.frame()
    assert (game.has(node), game.has("checking.cancel")) == (True, False)


def test_the_window_runs_on_while_a_dropped_file_is_read_and_escape_calls_it_off(
    tmp_path, monkeypatch
):
    (tmp_path / "list").write_text("AC")
    scenes, ended, frame = [], threading.Event(), App.frame

    def endless(file, fields):
        try:
            while True:
                file.read(1)
                ended.wait(0.001)
        finally:
            ended.set()

    def cancelling(app, events):
        scenes.append(app.scene.name)
        if len(scenes) == 5:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
        app.running = len(scenes) < 8
        return frame(app, events)

    monkeypatch.setattr("game.cli.move_files.check", endless)
    monkeypatch.setattr(App, "frame", cancelling)
    game = Driver()
    scenes.clear()
    game.post(pygame.DROPFILE, file=str(tmp_path / "list"))
    run_until_closed(game.app)
    assert scenes == ["menu", *["checking"] * 5, "menu", "menu"]
    assert ended.wait(30)


def test_errors_in_polish_hold_no_escape_and_no_english(tmp_path, capsys):
    assert main(["check", str(tmp_path / "brak"), "--lang", "pl"]) == 2
    assert capsys.readouterr().err.endswith("Nie ma pliku „brak”.\n")
    (tmp_path / "list").write_text("A -> C\nA\u00a0->\n", encoding="utf-8")
    assert main(["check", str(tmp_path / "list"), "--lang", "pl"]) == 2
    assert "„A ->”" in capsys.readouterr().err


def test_the_illegal_move_is_drawn_and_both_captions_name_it(tmp_path):
    (tmp_path / "list").write_text("AC\nAB\nAC\n")
    game = Driver()
    watch_dropped(game.app, tmp_path / "list")
    game.frame()
    assert game.board.mistake is None
    game.wait(5, step=0.5)
    assert (game.board.mistake, game.text("replay.status")) == (
        Move(3, 0, 2),
        "Move 3: disk 3, A → C",
    )
    assert game.text("replay.ending").startswith("Move 3, in line 3")
    assert not any("detour" in node.label for node in game.nodes)


@pytest.fixture
def homework(tmp_path):
    lists = {
        "Żaneta/out.txt": b"AB AC BC",
        "=cmd;+1.txt": b"AB\nAB\n",
        "empty.txt": b"",
        "photo.png": bytes(range(256)),
        "program.py": b'def f():\n    print("A -> C")\n',
        ".DS_Store": b"\0",
    }
    for name, content in lists.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_a_folder_gives_one_table_in_which_a_bad_file_spoils_only_its_row(homework, capsys):
    tables = {}
    for form in ("text", "json", "csv"):
        assert main(["check", str(homework), "--disks", "2", "--format", form]) == 1
        tables[form] = capsys.readouterr().out
    rows = json.loads(tables["json"])
    assert [(Path(row["file"]).parts[0], row["verdict"], row["line"]) for row in rows] == [
        ("=cmd;+1.txt", "illegal", 2),
        ("empty.txt", "unreadable", None),
        ("photo.png", "unreadable", None),
        ("program.py", "unreadable", 1),
        ("Żaneta", "optimal", None),
    ]
    cells = list(csv.DictReader(tables["csv"].splitlines()))
    assert [row["verdict"] for row in cells] == [row["verdict"] for row in rows]
    assert (cells[0]["file"], cells[-1]["minimum"]) == ("'=cmd;'+1.txt", "3")
    assert tables["text"].endswith("Solved: 1 of 5.\n")


def test_several_files_pass_only_if_all_solve_and_a_missing_one_has_its_row(homework, capsys):
    right = str(homework / "Żaneta" / "out.txt")
    assert main(["check", right, right]) == 0
    assert main(["check", right, str(homework / "absent.txt")]) == 1
    assert "unreadable" in capsys.readouterr().out
