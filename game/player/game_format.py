"""A game as one file: its name and its content."""

import re
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from ..engine.daily import daily
from ..engine.position import peg_name
from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..formats.puzzle_keys import puzzle_keys, rule_keys, stored_puzzle
from ..storage.fields import Fields
from .run_format import RunWriter, decode_run
from .saved_game import SavedGame

_NUMBER = "(0|[1-9][0-9]{0,5})"
# The first release sets aside a `game-` file that it cannot read, so others have other names.
_FREE_NAME = rf"game-.*\.json|(?:other|custom)-{_NUMBER}-.*\.json"

GameData = dict[str, Any]
Moves = list[tuple[str, int]]  # Each run has its history, and how much of that is played.


def puzzle_key(puzzle: Puzzle) -> str:
    goal = puzzle.pattern or peg_name(puzzle.goal)
    added = (f"{key[0]}{text.replace('-', '')}" for key, text in rule_keys(puzzle.rules).items())
    return "-".join(map(str, [puzzle.pegs, puzzle.rules.named, puzzle.start, goal, *added]))


class GameFiles(NamedTuple):
    """The names of one kind of saved game, and how many of that kind are kept."""

    kept: int
    prefix: str = ""  # Free games have none.

    def name(self, puzzle: Puzzle, number: int = 0) -> str:
        """A puzzle's games count from 0. There are several only if copies played it at once."""
        if self.prefix or puzzle.is_custom:
            kind = f"{self.prefix or 'custom'}-{number}"
        else:
            kind = f"other-{number}" if number else "game"
        return f"{kind}-{puzzle_key(puzzle)}.json"

    def number_in(self, name: str) -> int | None:
        """None if it is not the name of such a file."""
        pattern = rf"{self.prefix}-{_NUMBER}-.*\.json" if self.prefix else _FREE_NAME
        match = re.fullmatch(pattern, name)
        return int(match[1] or 0) if match else None


def encode_game(game: SavedGame, now: float, writer: RunWriter) -> GameData:
    def encode(run: Run) -> dict[str, object]:
        day = {"day": run.day.isoformat(), "on_its_day": run.on_its_day} if run.day else {}
        return {"shuffled": run.puzzle.shuffled, **day, **writer.encode(run, now)}

    data: GameData = {"puzzle": puzzle_keys(game.puzzle), "run": encode(game.run)}
    if game.previous:
        data["previous"] = encode(game.previous)
    return data


def decode_game(fields: Fields, *, solved: bool = False, is_level: bool = False) -> SavedGame:
    puzzle = stored_puzzle(fields.texts("puzzle"))

    def decode(key: str) -> Run:
        saved = fields.child(key)
        run = decode_run(
            replace(puzzle, shuffled=saved.flag("shuffled")),
            saved,
            solved=solved,
            is_level=is_level,
        )
        if saved.has("day"):
            run.day = date.fromisoformat(saved.text("day"))
            run.on_its_day = saved.has("on_its_day") and saved.flag("on_its_day")
            if daily(run.day).puzzle != puzzle:
                raise ValueError("that day has another puzzle")
        return run

    return SavedGame(decode("run"), decode("previous") if fields.has("previous") else None)


def moves_in(data: GameData | None) -> Moves:
    """All that tells two versions of a game apart, other than their clocks and help."""
    runs = [data[key] for key in ("run", "previous") if key in data] if data else []
    return [(run["history"], run["moves"]) for run in runs if run["history"]]
