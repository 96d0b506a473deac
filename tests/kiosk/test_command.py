"""The real process, its heartbeat and its unit."""

import ctypes
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from game.cli.main import main
from game.kiosk.heartbeat import Heartbeat
from game.resources import asset
from tests.needs import program
from tests.xvfb import Window, virtual_screen

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs systemd's sockets")


@pytest.fixture
def listener():
    # A socket's path must be shorter than those that pytest makes.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel,
    ):
        channel.bind(f"{folder}/notify")
        channel.settimeout(60)
        yield channel


def watched_by(listener):
    return {"NOTIFY_SOCKET": listener.getsockname(), "WATCHDOG_USEC": "400000"}


def waiting(listener):
    messages = []
    listener.setblocking(False)
    with suppress(BlockingIOError):
        while True:
            messages.append(listener.recv(100))
    listener.settimeout(60)
    return messages


@contextmanager
def kiosk(environment):
    command = [sys.executable, "-m", "game", "kiosk"]
    with subprocess.Popen(command, env=os.environ | environment) as process:
        try:
            yield process
        finally:
            process.kill()


def test_check_needs_no_pygame_and_hides_the_pin(tmp_path):
    (tmp_path / "k.toml").write_text('pin = "97531"\nhours.friday = "9-17"')
    script = "import sys; sys.modules['pygame'] = None; import game.cli.main as m; exit(m.main())"
    command = [sys.executable, "-c", script, "kiosk", "--check", "--config", tmp_path / "k.toml"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "friday 09:00-17:00" in done.stdout
    assert "monday closed" in done.stdout
    assert "97531" not in done.stdout


def test_bad_settings_get_one_line(tmp_path, capsys):
    path = tmp_path / "k.toml"
    path.write_text("titel = 1")
    assert main(["kiosk", "--config", str(path)]) == 2
    assert capsys.readouterr().err == f'hanoi: {path}: unknown key "titel"; did you mean "title"?\n'


@linux
def test_beats_are_spaced_and_a_full_or_missing_socket_stops_nothing(listener, tmp_path):
    Heartbeat({"NOTIFY_SOCKET": str(tmp_path / "none"), "WATCHDOG_USEC": "x"}).beat(0)
    heartbeat = Heartbeat(watched_by(listener))
    for now in (0, 0.05, 0.11):
        heartbeat.beat(now)
    assert waiting(listener) == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    for now in range(1, 2000):
        heartbeat.beat(now)
    waiting(listener)
    heartbeat.stop()
    assert waiting(listener) == [b"STOPPING=1"]


@linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_the_process_beats_until_it_is_told_to_stop(listener, tmp_path, name):
    with kiosk(watched_by(listener)) as process:
        assert listener.recv(100) == b"READY=1"
        process.send_signal(signal.SIGHUP)
        waiting(listener)
        assert [listener.recv(100) for _ in range(3)] == [b"WATCHDOG=1"] * 3
        process.send_signal(signal.Signals[name])
        assert process.wait(60) == 0
    assert waiting(listener)[-1] == b"STOPPING=1"
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["kiosk"]
    log = (tmp_path / "data/kiosk/kiosk.log").read_text()
    assert "video driver dummy" in log
    assert f"Stopped by {name}" in log


@linux
@pytest.mark.parametrize(
    ("frame", "status", "words"),
    [("1 / 0", 1, "ZeroDivisionError"), ("setattr(app, 'running', False)", 0, "by the staff")],
)
def test_a_fault_asks_for_a_restart_and_quit_does_not(tmp_path, frame, status, words):
    script = f"""
from game.cli.main import main
from game.app.exhibit import Exhibit
Exhibit.running, Exhibit.frame = True, lambda app, events: {frame}
exit(main(["kiosk"]))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.returncode == status
    assert words in (tmp_path / "data/kiosk/kiosk.log").read_text()


@linux
def test_systemd_accepts_the_unit(tmp_path):
    command = tmp_path / "hanoi/bin/hanoi"  # where the manual installs it
    command.parent.mkdir(parents=True)
    command.symlink_to(Path(sys.executable))
    verify = [program("systemd-analyze", package="systemd"), "--user", "verify"]
    done = subprocess.run(
        [*verify, asset("kiosk/hanoi-kiosk.service")],
        env={"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    # A misspelt key is only a warning.
    assert (done.returncode, "hanoi-kiosk" in done.stderr) == (0, False), done.stderr


@linux
def test_systemd_accepts_the_unit_for_cage(tmp_path):
    unit = asset("kiosk/hanoi-cage.service").read_text().replace("/usr/bin/cage", sys.executable)
    (tmp_path / "hanoi-cage.service").write_text(unit)
    verify = [program("systemd-analyze", package="systemd"), "verify", "./hanoi-cage.service"]
    done = subprocess.run(verify, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "hanoi-cage" in done.stderr) == (0, False), done.stderr


def ask_to_close(display_name, window):
    """As a window manager does; xdotool's windowclose would destroy the window instead."""
    x11, long = ctypes.CDLL("libX11.so.6"), ctypes.c_long
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(display_name.encode()))
    kind, wish = (x11.XInternAtom(display, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    client_message = (long * 24)(33, 0, 0, 0, int(window), kind, 32, wish)
    x11.XSendEvent(display, long(int(window)), 0, long(0), client_message)
    x11.XCloseDisplay(display)


@linux
def test_the_close_request_of_these_tests_ends_an_ordinary_game():
    with virtual_screen() as environment, Window(environment, "play") as window:
        ask_to_close(environment["DISPLAY"], window.id)
        assert window.process.wait(60) == 0


@linux
def test_no_key_or_close_request_leaves_the_real_window(listener):
    with (
        virtual_screen("1024x600") as environment,
        Window(environment | watched_by(listener), "kiosk") as window,
    ):
        assert listener.recv(100) == b"READY=1"
        window.id = window.do("search", "--onlyvisible", "--class", ".")
        window.do("windowfocus", window.id)
        keys = ["Return", "F11", "alt+F4", "ctrl+q", "ctrl+c", "ctrl+w", "alt+Return"]
        window.do("key", *keys, *["Escape"] * 4)
        ask_to_close(environment["DISPLAY"], window.id)
        waiting(listener)
        assert [listener.recv(100) for _ in range(5)] == [b"WATCHDOG=1"] * 5
        assert re.search("(?s) 0,0 .* 1024x60[01]$", window.do("getwindowgeometry", window.id))
        window.process.terminate()
        assert window.process.wait(60) == 0
        assert window.process.stderr.read() == ""
