"""A game as one file: its name and its content."""

import re
from dataclasses import replace
from datetime import date
from typing import Any

from ..engine.daily import daily
from ..engine.position import peg_name
from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..storage.fields import Fields
from .game import Game
from .run_format import RunWriter, decode_run

# Releases before these names would set aside a `game-` file that is not the first of its puzzle.
_NAME = re.compile(r"game-.*\.json|other-([1-9][0-9]{0,5})-.*\.json")

GameData = dict[str, Any]
Moves = list[tuple[str, int]]  # Each run has its history, and how much of that is played.


def puzzle_key(puzzle: Puzzle) -> str:
    return f"{puzzle.pegs}-{puzzle.rules}-{puzzle.start}-{peg_name(puzzle.goal)}"


def file_name(puzzle: Puzzle, number: int = 0) -> str:
    """A puzzle's games are numbered from 0. There are several only if copies played it at once."""
    return f"{f'other-{number}' if number else 'game'}-{puzzle_key(puzzle)}.json"


def number_in(name: str) -> int | None:
    """None if it is not the name of a game's file."""
    match = _NAME.fullmatch(name)
    return int(match[1] or 0) if match else None


def encode_game(game: Game, now: float, writer: RunWriter) -> GameData:
    def encode(run: Run) -> dict[str, object]:
        day = {"day": run.day.isoformat(), "on_its_day": run.on_its_day} if run.day else {}
        return {"shuffled": run.puzzle.shuffled, **day, **writer.encode(run, now)}

    data: GameData = {"puzzle": game.puzzle.fields(), "run": encode(game.run)}
    if game.previous:
        data["previous"] = encode(game.previous)
    return data


def decode_game(fields: Fields, *, solved: bool = False) -> Game:
    puzzle = fields.puzzle()

    def decode(key: str) -> Run:
        saved = fields.child(key)
        run = decode_run(replace(puzzle, shuffled=saved.flag("shuffled")), saved, solved=solved)
        if saved.has("day"):
            run.day = date.fromisoformat(saved.text("day"))
            run.on_its_day = saved.has("on_its_day") and saved.flag("on_its_day")
            if daily(run.day).puzzle != puzzle:
                raise ValueError("that day has another puzzle")
        return run

    return Game(decode("run"), decode("previous") if fields.has("previous") else None)


def moves_in(data: GameData | None) -> Moves:
    """All that tells two versions of a game apart, other than their clocks and help."""
    runs = [data[key] for key in ("run", "previous") if key in data] if data else []
    return [(run["history"], run["moves"]) for run in runs if run["history"]]
