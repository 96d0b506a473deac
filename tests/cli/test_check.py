import csv
import errno
import json
import os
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
        ("photo.png", "unreadable", 1),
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


def marked(capsys, *words):
    status = main(["check", *map(str, words), "--format", "json"])
    return status, {row["file"]: row["verdict"] for row in json.loads(capsys.readouterr().out)}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_hidden_folders_and_environments_are_not_searched(tmp_path, capsys):
    clutter = ["ala/.git/a", "ala/venv/pyvenv.cfg", "ala/venv/lib/a", "ola/pyvenv.cfg", "ola/bin/a"]
    write(tmp_path, dict.fromkeys([*clutter, "venv/pyvenv.cfg", "ala.txt", "ala/a", "ola/a"], "AC"))
    expected = {str(Path(name)): "optimal" for name in ("ala.txt", "ala/a", "ola/a")}
    assert marked(capsys, tmp_path) == (0, expected)


@pytest.mark.skipif(sys.platform == "win32", reason="it makes links and a pipe")
def test_a_pupil_with_nothing_to_read_has_a_row(tmp_path, capsys):
    write(tmp_path, {"3a/ala/a": "AC", "3a/ola/.hidden": "AC"})
    (tmp_path / "3a/ala/spare").mkdir()
    (tmp_path / "linked").symlink_to(tmp_path / "3a")
    (tmp_path / "broken").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe")
    unread = dict.fromkeys(["3a/ola", "linked", "broken", "pipe"], "unreadable")
    assert marked(capsys, tmp_path) == (1, {"3a/ala/a": "optimal", **unread})


def test_a_folder_that_cannot_be_listed_has_a_row(tmp_path, capsys, monkeypatch):
    write(tmp_path, {"ala/a": "AC", "ola": "AC"})
    iterdir = Path.iterdir

    def locked(path):
        if path.name == "ala":
            raise PermissionError(errno.EACCES, "")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", locked)
    assert marked(capsys, tmp_path) == (1, {"ala": "unreadable", "ola": "optimal"})


def test_output_never_replaces_a_list(tmp_path, capsys):
    write(tmp_path, {"a": "AC", "b": "AC"})
    a, b = str(tmp_path / "a"), str(tmp_path / "b")
    for words in ([a], [b, a], [str(tmp_path)]):
        assert main(["check", *words, "--output", a]) == 2
        assert "--output" in capsys.readouterr().err
    assert (tmp_path / "a").read_text() == "AC"


@pytest.mark.parametrize("form", ["text", "json", "csv", "excel"])
@pytest.mark.parametrize("name", ["marks", "tables/marks"])
def test_a_second_run_gives_the_same_table(tmp_path, form, name):
    write(tmp_path, {"ala/a": "AC"})
    (tmp_path / name).parent.mkdir(exist_ok=True)
    tables = []
    for _ in range(2):
        assert (
            main(["check", str(tmp_path), "--format", form, "--output", str(tmp_path / name)]) == 0
        )
        tables.append((tmp_path / name).read_bytes())
    assert tables[0] == tables[1]


def test_the_table_for_excel_has_semicolons_and_no_formula(tmp_path, capsys):
    write(tmp_path, {"=Żak,+1": "AC"})
    assert main(["check", str(tmp_path), "--format", "excel"]) == 0
    header, row = capsys.readouterr().out.splitlines()
    assert header == "\ufeffno;file;verdict;disks;moves;minimum;line;message"
    assert row.startswith("1;'=Żak,'+1;optimal;1;1;1;;")


def test_a_closed_pipe_is_no_pass():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "check", "-"]
    done = subprocess.run(
        command, input=b"AC AC", stdout=writer, stderr=subprocess.PIPE, timeout=60
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"")


def test_names_settle_which_peg_is_the_goal():
    given = "red blue\nred green\nblue green\nred blue\ngreen red\ngreen blue\nred blue\n"
    assert "--names" in hanoi("check - --goal C", given).stderr
    orders = ("red,green,blue", "red,blue,green", "red,blue")
    assert [hanoi(f"check - --goal C --names {each}", given).returncode for each in orders] == [
        0,
        1,
        2,
    ]
