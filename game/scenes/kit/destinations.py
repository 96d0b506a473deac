"""Where a scene can send the player. `game.routes` knows which scene each one is."""

from enum import Enum, auto
from typing import NamedTuple

from ...player.draft import Draft
from ...player.game import Game
from ...player.results import Records


class To(Enum):
    BACK = auto()
    MENU = auto()
    GAMES = auto()
    RESULTS = auto()
    OPTIONS = auto()
    KEYS = auto()


class ToVariant(NamedTuple):
    draft: Draft


class ToPlay(NamedTuple):
    game: Game


class ToPause(NamedTuple):
    game: Game


class ToSolve(NamedTuple):
    game: Game


class ToWin(NamedTuple):
    game: Game
    records: Records


Destination = To | ToVariant | ToPlay | ToPause | ToSolve | ToWin
