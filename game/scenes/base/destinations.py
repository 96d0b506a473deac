"""Where a scene can send the player. `game.routes` knows which scene each one is."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ...engine.position import Move
from ...engine.puzzle import Puzzle
from ...engine.review import Review
from ...engine.run import Run
from ...player.active_game import ActiveGame
from ...player.draft import PuzzleDraft
from ...player.game import Game
from ...player.results import Records


class To(Enum):
    BACK = auto()
    MENU = auto()
    GAMES = auto()
    RESULTS = auto()
    OPTIONS = auto()
    KEYS = auto()
    DAILY = auto()
    LESSONS = auto()
    EXPLORE = auto()
    NUMBERS = auto()
    KNOWN_RESULTS = auto()
    STORY = auto()


class Kiosk(Enum):
    """Where only an exhibit goes."""

    ATTRACT = auto()
    TOWERS = auto()
    TAKE_HOME = auto()
    STILL_THERE = auto()
    PIN = auto()
    STAFF = auto()
    TOUCH_TEST = auto()
    LEAVE = auto()
    QUIT = auto()


class ToTakeHome(NamedTuple):
    puzzle: Puzzle


class ToRules(NamedTuple):
    draft: PuzzleDraft


class ToEditor(NamedTuple):
    draft: PuzzleDraft


class ToPlay(NamedTuple):
    game: Game


class ToPause(NamedTuple):
    game: ActiveGame


class ToSolve(NamedTuple):
    game: ActiveGame


class ToWin(NamedTuple):
    game: ActiveGame
    records: Records


class ToReview(NamedTuple):
    review: Review
    detour: int
    run: Run | None = None  # to play on from; a replay has none


class ToLesson(NamedTuple):
    key: str


class ToWatch(NamedTuple):
    disks: int
    milliseconds: int
    recursion: bool = False
    legend: bool = False


class ToReplay(NamedTuple):
    """Legal moves to watch. `ending` is shown once the last has been made."""

    puzzle: Puzzle
    moves: Sequence[Move]
    ending: str = ""
    day: date | None = None


class ToKeypad(NamedTuple):
    title: str
    value: int
    least: int
    most: int
    accept: Callable[[int], None]


Destination = (
    To
    | Kiosk
    | ToTakeHome
    | ToRules
    | ToEditor
    | ToPlay
    | ToPause
    | ToSolve
    | ToWin
    | ToReview
    | ToLesson
    | ToWatch
    | ToReplay
    | ToKeypad
)
