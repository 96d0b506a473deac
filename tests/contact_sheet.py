"""Photographs every screen of the tour: python -m tests.contact_sheet 390x780 --lang pl"""

import argparse
import re
from itertools import islice
from pathlib import Path

import pygame

from game.text.language import LANGUAGES
from tests.driver import Driver
from tests.exhibit import Kiosk, every_staff_screen, every_visitor_screen
from tests.tour import every_screen

SHEET = 1560, 1000
CAPTION = 22


def every_screen_of_an_exhibit(game):
    yield from every_visitor_screen(game)
    game.reset()
    yield from every_staff_screen(game)


def photographs(game, wanted):
    for name in (every_screen_of_an_exhibit if isinstance(game, Kiosk) else every_screen)(game):
        if re.search(wanted, name):
            game.clear_notices()
            game.settle()
            game.app.scene.intercept()
            game.frame()
            yield name, game.surface.copy()


def sheets(pictures, size, across, font):
    width = SHEET[0] // across
    height = round(size[1] * width / size[0])
    down = max(1, round(SHEET[1] / (height + CAPTION)))
    while batch := list(islice(pictures, across * down)):
        rows = -(-len(batch) // across)
        sheet = pygame.Surface((SHEET[0], rows * (height + CAPTION)))
        sheet.fill("#404040")
        for number, (name, picture) in enumerate(batch):
            x, y = number % across * width, number // across * (height + CAPTION)
            sheet.blit(font.render(name, True, "white"), (x + 4, y + 2))
            small = pygame.transform.smoothscale(picture, (width - 4, height))
            sheet.blit(small, (x + 2, y + CAPTION))
        yield sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--only", default="", help="a pattern for the screens' names")
    parser.add_argument("--options", nargs="*", default=[], choices=["light", "large_text"])
    parser.add_argument("--exhibit", type=float, metavar="INCHES")
    parser.add_argument("--across", type=int)
    parser.add_argument("--out", type=Path, default=Path("build/screens"))
    given = parser.parse_args()
    size = tuple(map(int, given.size.split("x")))
    if given.exhibit:
        languages = tuple(dict.fromkeys((given.lang, *LANGUAGES)))
        url = "https://example.org/hanoi/"
        game = Kiosk(size, screen_inches=given.exhibit, languages=languages, url=url, pin="1234")
    else:
        game = Driver(size=size, ratio=2 if min(size) < 600 else 1, language=given.lang)
    game.set_options(**dict.fromkeys(given.options, True))
    font = pygame.font.Font(game.host.font_file(False), 15)
    across = given.across or (7 if size[0] < size[1] else 3)
    given.out.mkdir(parents=True, exist_ok=True)
    for number, sheet in enumerate(sheets(photographs(game, given.only), size, across, font), 1):
        path = given.out / f"{given.size}-{number}.png"
        pygame.image.save(sheet, path)
        print(path)


if __name__ == "__main__":
    main()
