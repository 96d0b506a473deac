"""Kills the real program in play, again and again: `python -m tests.kills [kills] [seed]`."""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.engine.position import peg_name
from game.engine.puzzle import Puzzle
from game.engine.rules.roads import NamedRoads
from game.engine.solver import solve

ROOT = Path(__file__).parent.parent
SOLUTION = solve(Puzzle.tower(10, named=NamedRoads.ADJACENT))  # too long to be finished
FLAGS = ["--disks", "10", "--rules", "adjacent", "--window", "320x480"]


def victim():
    """`hanoi`, with a player who tells what each frame has shown and then keys in a move."""
    import pygame

    from game.app import App
    from game.cli.main import main

    frame = App.frame

    def frame_and_move(app, events):
        drawn = frame(app, events)
        run = app.scene.run
        os.write(1, f"{run.moves} {app.scene.board.position}\n".encode())
        for peg in SOLUTION.move(run.moves + 1)[1:]:
            letter = peg_name(peg).lower()
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter))
        return drawn

    App.frame = frame_and_move
    sys.argv[1:] = FLAGS
    main()


def one_life(folder, seconds):
    """The moves on the board in the first frame and in the last."""
    environment = os.environ | {
        "HANOI_DATA_DIR": str(folder),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, "-c", "from tests.kills import victim; victim()"]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as process:
        try:
            lines = [process.stdout.readline()]
            # From the first move on, or a slow start would leave nothing to lose.
            while (line := process.stdout.readline()) == lines[0] != b"":
                pass
            time.sleep(seconds)
            assert line and process.poll() is None, "the game ended by itself"
        finally:
            process.kill()
        lines += [line, *process.stdout]
    shown = [line.decode().split() for line in lines]
    assert all(position == str(SOLUTION.position_after(int(n))) for n, position in shown)
    return int(shown[0][0]), int(shown[-1][0])


def kill(times, folder, seed=1):
    """Returns the moves made, and how often the move in flight was kept or a draft was left."""
    random, tally = Random(seed), Counter()
    _, shown = one_life(folder, random.uniform(0, 0.2))
    for _ in range(times):
        resumed, last = one_life(folder, random.uniform(0, 0.2))
        assert resumed - shown in (0, 1), f"{shown} moves were shown, and {resumed} came back"
        assert not list(folder.glob("*damaged*"))
        tally["kept in flight"] += resumed - shown
        shown = last
    return {"moves": shown, **tally, "drafts left": len(list(folder.glob(".*.tmp")))}


def main(times=200, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        tally = kill(times, Path(folder), seed)
    print(f"{times} kills, and no move that had been shown was lost: {tally}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
