"""A virtual screen, and the real program in a real window on it."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.needs import program


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


@contextmanager
def virtual_screen(size="1280x800"):
    """Yields the environment for programs that should show on it."""
    command = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{server.stdout.readline().decode().strip()}"
            yield os.environ | {
                "DISPLAY": display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "LANGUAGE": "en",
                "LANG": "C.UTF-8",
            }
        finally:
            server.terminate()


class Window:
    def __init__(self, environment, *arguments, command=(sys.executable, "-m", "game"), cwd=None):
        self._environment = environment
        self._xdotool = program("xdotool", package="xdotool")
        self.process = subprocess.Popen(
            [*command, *arguments],
            env=environment,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        self.id = until(lambda: self.do("search", "--onlyvisible", "--class", "."))
        self.do("windowfocus", self.id)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def do(self, *arguments):
        command = [self._xdotool, *map(str, arguments)]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        return done.stdout.strip()

    def point(self, x, y):
        self.do("mousemove", "--window", self.id, x, y)
