"""An exhibit on a fake clock. `python -m tests.soak` runs a week; the tests run a few hours."""

import gc
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path
from random import Random

import pygame

from game.engine.position import peg_name
from game.storage.folder import FolderStorage
from game.text.language import LANGUAGES
from tests.exhibit import Kiosk

HOUR = 3600
FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
PIN = "83920174"
WAYS_IN = [(), (), (), ("menu.race", "race.start"), ("journey.level.37",), ("towers.about",)]


def visit(game, random):
    """Touch about, play a little or to the end, and walk away from wherever that led."""
    width, height = game.size
    game.tap("kiosk.start")
    if way := random.choice(WAYS_IN):
        game.tap("play.menu", *way)
    for _ in range(random.choice((1, 4, 10, 25))):
        roll, controls = random.random(), [n for n in game.nodes if n.interactive and n.enabled]
        if roll < 0.4:
            for _ in range(random.randint(1, 8)):
                point = random.uniform(0, width), random.uniform(0, height)
                game.finger(random.choice(FINGER_EVENTS), point, random.randrange(10))
        elif roll < 0.8:
            game.tap(random.choice(controls).visible_box.centre)
        elif roll < 0.82:
            game.hold_corner()
            if game.has("keypad.ok") and random.random() < 0.5:
                game.enter_pin(PIN)
                game.tap(*["staff.best-times"] * game.has("staff.best-times"))
                break  # Touching about would sooner or later press Quit.
        elif game.has("race.1.moves"):
            race(game, random)
        elif game.has("peg.A") and not game.run.solved:
            game.board.put_back()
            for move in list(game.solver.way_from(game.run.position) or ())[:15]:
                game.key(peg_name(move.source).lower())
                game.key(peg_name(move.target).lower())
                game.frame(0.6)
        game.frame(random.expovariate(1))
    left_in = type(game.app.scene).__name__
    for _ in range(20):
        game.frame(21)
        if game.app.policy.idle.seconds_left(game.host.time + HOUR) is None:
            break
    game.frame(random.uniform(1, 120))
    return left_in


def race(game, random):
    """Both drag at once along a shortest way, for as long as their patience lasts."""
    game.frame(3.1)
    boards = game.boards if game.screen == "round" else ()
    ways = [list(game.app.context.solver(b.puzzle).way_from(b.position)) for b in boards]
    for moves in list(zip_longest(*ways))[: random.choice((3, 15))]:
        for kind, end in zip(FINGER_EVENTS, ("source", "target", "target"), strict=True):
            for side, move in enumerate(moves):
                if move:
                    point = boards[side].geometry.target(getattr(move, end)).centre
                    game.finger(kind, point, 20 + side)
        game.frame(0.6)


def assert_clean(game):
    assert (game.has("kiosk.start"), game.language, game.profile.is_blank) == (True, "en", True)
    assert (game.options.sound, game.app.low_reach, len(game.app.stack)) == (True, False, 1)
    assert game.profile.results.by_tower() == []
    assert game.log == []


def soak(hours, folder, seed=1):
    """Returns the visitors, the scenes they left in, and the live objects after each hour."""
    random = Random(seed)
    storage = FolderStorage(folder)
    game = Kiosk(
        (360, 640),
        storage,
        screen_inches=15,
        pin=PIN,
        url="https://example.org/",
        languages=tuple(LANGUAGES),
        about="Ours.",
    )
    visitors, scenes, objects = 0, set(), []
    for hour in range(1, hours + 1):
        while game.host.time < hour * HOUR:
            scenes.add(visit(game, random))
            assert_clean(game)
            visitors += 1
        gc.collect()
        objects.append((sys.getallocatedblocks(), resident_megabytes()))
    return visitors, scenes, objects


def resident_megabytes():
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * 4096 / 1e6 if status.exists() else 0


if __name__ == "__main__":
    hours, seed = map(int, sys.argv[1:] or (7 * 24, 1))
    with tempfile.TemporaryDirectory() as temporary:
        visitors, scenes, memory = soak(hours, Path(temporary), seed)
    print(f"{visitors} visitors, who left in: {', '.join(sorted(scenes))}")
    for hour in (each for each in (1, 2, 6, 24, 72, 168) if each <= hours):
        blocks, megabytes = memory[hour - 1]
        print(f"after hour {hour}: {megabytes:.1f} MB resident, {blocks} Python allocations")
    sys.exit(memory[-1][1] > memory[0][1] * 1.1 and "memory has grown")
