"""A program as one could write it against 5456cba, with a host of its own. Never update it."""

import io
import tempfile
from datetime import UTC, date, datetime
from pathlib import Path
from random import Random

import fontpkg_lato
import pygame
from game.exhibit import Exhibit
from game.formats.checking.decoding import find_encoding
from game.formats.checking.replay import check
from game.formats.language import Translator
from game.player.diary import DayResult
from game.player.folder import FolderStorage
from game.player.shelf import Shelf
from game.player.storage import MemoryStorage
from game.player.store import Store
from game.scenes.kit.destinations import ToPlay

from game.app import App
from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.engine.rules import Rules, judge, legal_moves
from game.engine.search import DistanceTable, Tables
from game.engine.solver import solve
from game.formats import phrases
from game.formats.links import link_fields, parse_link
from game.host.protocol import Display, News, Signal
from game.kiosk.log import Log
from game.kiosk.settings import Settings
from game.player.profile import Profile

THREE = Puzzle.tower(3)


class OwnHost:
    blend = 0
    address = ""
    languages = ("en",)
    prefers_reduced_motion = True
    can_fill_screen = False

    def __init__(self):
        pygame.display.init()
        pygame.font.init()
        self.time = 0.0
        self._display = Display(pygame.display.set_mode((640, 480)))

    def now(self):
        return self.time

    def date_and_time(self):
        return datetime(2026, 12, 21, 12, tzinfo=UTC)

    def events(self):
        return []

    def display(self):
        return self._display

    def load_svg(self, text):
        return pygame.image.load(io.BytesIO(text.encode()), "sprite.svg")

    def font_file(self, bold):
        return Path(fontpkg_lato.ROOT, "files", "Lato-Regular.ttf")

    def paste(self):
        return ""

    def _ignore(self, *_):
        pass

    present = set_title = set_fullscreen = copy = save_picture = print_page = _ignore


def press(app, *node_ids):
    for node_id in node_ids:
        app.host.time += 1
        app.frame([Signal(News.ACTIVATED, node_id)])


def win(app, skipped=0):
    for move in list(solve(THREE))[skipped:]:
        press(app, *(f"peg.{'ABC'[peg]}" for peg in move[1:]))
    press(app, "")


assert solve(Puzzle.tower(100)).length == 2**100 - 1
assert solve(Puzzle(Position.parse("B" * 19 + "A"), 3, Rules.CLASSIC, 2)).length == 2**19
assert judge(Position.parse("AA"), Rules.CYCLIC, 0, 1) == Move(1, 0, 1)
assert list(legal_moves(Position.parse("C"), Rules.ADJACENT, 4)) == [(1, 2, 1), (1, 2, 3)]
assert DistanceTable(4, 5).finish().distance(Position.tower(5), 3) == 13
assert Tables().get(4, 3) is None
assert phrases.moves(Translator("pl"), 2) == "2 ruchy"
assert parse_link(link_fields("?disks=3"), Random()).puzzle == THREE
assert check(io.BytesIO(b"A -> C\n"), {}).verdict == "optimal"
assert "ż".encode("utf-16").decode(find_encoding(io.BytesIO("ż".encode("utf-16")))) == "ż"

with tempfile.TemporaryDirectory() as folder:
    storage = FolderStorage(Path(folder))
    profile = Profile(storage)
    game = profile.shelf.resume(THREE)
    game.run.play(Move(1, 0, 2), 0)
    profile.shelf.save(game, 0)
    assert profile.diary.enter(date(2026, 12, 21), DayResult(10, 9000, 3, True))
    profile.progress.reach("rules", 1)
    assert [each.run.moves for each in Shelf(Store(storage)).games()] == [1]

    app = App(OwnHost(), storage, Random(1))
    app.go(ToPlay(app.context.profile.shelf.resume(THREE)))
    assert (app.scene.game.run.moves, app.viewport.stationery.touch) == (1, 44)
    win(app, skipped=1)
    assert app.stage.page.find("win.summary")
    assert Profile(storage).results.best(THREE).fewest_moves == 7

    exhibit = Exhibit(OwnHost(), MemoryStorage(), Random(1), Settings(), Log(Path(folder, "log")))
    exhibit.deaf_until = 0
    press(exhibit, "kiosk.start")
    win(exhibit)
    assert exhibit.policy.totals.summary(exhibit.policy.today).towers[0].solved == 1
print("It still works.")
