"""Plays the game and photographs it for the README. Run it with `make screenshots`."""

import os
from pathlib import Path
from random import Random

import pygame

from game.app import App
from game.host.desktop import DesktopHost
from game.player.storage import MemoryStorage
from game.ui.box import Point

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


class StagedHost(DesktopHost):
    """The real window, on a clock that the script winds."""

    time = 0.0

    def now(self) -> float:
        return self.time


class Studio:
    def __init__(self, size: tuple[int, int], link: str) -> None:
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.host = StagedHost(size)
        self.app = App(self.host, MemoryStorage(), Random(1))
        self.app.open_address(link)
        self.wait(0)

    @property
    def surface(self) -> pygame.Surface:
        return self.host.display().surface

    def wait(self, seconds: float) -> None:
        for _ in range(frames := max(1, round(seconds * 25))):
            self.host.time += seconds / frames
            self.app.frame(self.host.events())

    def type(self, keys: str, pause: float) -> None:
        for key in keys.replace(" ", ""):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key))
            self.wait(pause)

    def mouse(self, kind: int, point: Point) -> None:
        pygame.event.post(pygame.Event(kind, pos=point, button=1))
        self.wait(0.04)


def main() -> None:
    studio = Studio((1280, 800), "disks=7&lang=en")
    studio.type("ac ab cb ac ba bc ac ab cb ca ba cb ac ab cb ac ba bc ac ba cb ca", 0.6)
    studio.mouse(pygame.MOUSEBUTTONDOWN, (640, 450))
    for point in ((560, 260), (420, 200), (350, 180)):
        studio.mouse(pygame.MOUSEMOTION, point)
    pygame.image.save(studio.surface, FOLDER / "play.png")


if __name__ == "__main__":
    main()
