"""Compares two versions of one game, which two copies may have played apart."""

from ..engine.run import Run
from .game_format import GameData
from .run_format import RunWriter
from .saved_game import SavedGame


def is_helped(data: GameData | None) -> bool:
    return bool(data and data["run"]["helped"])


def continues(run: Run, game: SavedGame) -> bool:
    """Whether the run has all the game's moves, and all its help."""
    theirs = game.run
    if game.previous or (theirs.assisted and not run.assisted):
        return False
    return [played.move for played in theirs.history] == run.moves_made[: len(theirs.history)]


def stands_in_for(run: Run, game: SavedGame) -> bool:
    """Whether a run that began elsewhere can replace the game, at no cost in moves or stars."""
    return continues(run, game) and run.assisted == game.run.assisted


def grew_from(run: Run, data: GameData) -> bool:
    """Whether the run is the stored one played on, down to the time of each move."""
    played = data["run"]["history"].split()[: data["run"]["moves"]]
    history = str(RunWriter().encode(run, 0)["history"]).split()
    return bool(played) and history[: len(played)] == played
