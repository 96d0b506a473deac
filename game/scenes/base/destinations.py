"""Where a scene can send the player. `app/routes.py` knows which scene each one is."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.position import Move, Position
from ...engine.puzzle import Puzzle
from ...engine.review import Review
from ...engine.run import Run
from ...formats.links import Link
from ...play.game import Game
from ...player.draft import PuzzleDraft
from ...player.results import Records
from ...player.saved_game import SavedGame
from ...ui.controls import Button

if TYPE_CHECKING:  # The first screen can do without the journey and the race.
    from ...journey.levels import Level, LevelResult
    from ...race.match import Match

LONGEST_DELAY = 60_000  # `ToWatch` takes at most this many milliseconds a move.


class To(Enum):
    """A destination that needs no arguments."""

    BACK = auto()
    MENU = auto()
    GAMES = auto()
    RESULTS = auto()
    OPTIONS = auto()
    KEYS = auto()
    IMPORT = auto()
    DAILY = auto()
    LESSONS = auto()
    EXPLORE = auto()
    NUMBERS = auto()
    KNOWN_RESULTS = auto()
    STORY = auto()
    ENDING = auto()
    PROGRAM = auto()


class Kiosk(Enum):
    """A destination that only an exhibit has."""

    ATTRACT = auto()
    TOWERS = auto()
    TAKE_HOME = auto()
    STILL_THERE = auto()
    NEW_VISIT = auto()
    LANGUAGES = auto()
    PIN = auto()
    STAFF = auto()
    BEST_TIMES = auto()
    TOUCH_TEST = auto()
    LEAVE = auto()
    QUIT = auto()


class ToTakeHome(NamedTuple):
    """The exhibit's QR code for a puzzle, or for a level if there is one."""

    puzzle: Puzzle
    level: int | None = None


class ToAbout(NamedTuple):
    """The exhibit's explanation, whose doubling begins at so many disks."""

    disks: int
    at_doubling: bool = False


class ToStillThere(NamedTuple):
    """The exhibit's question to an idle visitor, with the boards that they have left."""

    positions: Sequence[tuple[Puzzle, Position]]


class ToRules(NamedTuple):
    """The rules and the goal of the menu's puzzle."""

    draft: PuzzleDraft


class ToEditor(NamedTuple):
    """The editor, starting from the menu's puzzle."""

    draft: PuzzleDraft


class ToPlay(NamedTuple):
    """The board, with a game to begin or continue."""

    game: SavedGame


class ToContinueOrRestart(NamedTuple):
    """The choice between a puzzle's unfinished game and a fresh one."""

    puzzle: Puzzle
    day: date | None


class ToHelpPrice(NamedTuple):
    """What help would cost, before `accept` is called. With a day, it costs that day's stars."""

    accept: Callable[[], None]


class ToChecking(NamedTuple):
    """The wait while a dropped file is read."""

    file_name: str


class PauseMenu(NamedTuple):
    """What one mode puts in the pause menu."""

    title: str
    subtitle: str
    actions: Sequence[Button]
    ways_out: Sequence[Button] = ()


class ToPause(NamedTuple):
    """The menu inside a game."""

    game: Game
    menu: Callable[[Any], PauseMenu]  # The argument is the menu's own scene.


class ToSolve(NamedTuple):
    """The solver, playing on from a game's position."""

    game: Game


class ToWin(NamedTuple):
    """The win screen of a finished game."""

    game: Game
    records: Records


class ToReview(NamedTuple):
    """One detour of a reviewed game."""

    review: Review
    detour: int
    run: Run | None = None  # The player can play on from this run. A replay has none.


class ToLesson(NamedTuple):
    """The lesson with that key."""

    key: str


class ToShowLink(NamedTuple):
    """A link as a large QR code."""

    link: Link


class ToWatch(NamedTuple):
    """A tower that solves itself, at so many milliseconds a move."""

    disks: int
    milliseconds: int
    recursion: bool = False
    legend: bool = False


class ToReplay(NamedTuple):
    """A playback of legal moves, which shows `ending` after the last."""

    puzzle: Puzzle
    moves: Sequence[Move]
    ending: str = ""
    day: date | None = None
    illegal: Move | None = None  # This move follows the last, and is drawn crossed out.


class ToKeypad(NamedTuple):
    """A keypad that hands a number in a range to `accept`."""

    title: str
    value: int
    least: int
    most: int
    accept: Callable[[int], None]


class ToJourney(NamedTuple):
    """A chapter of the journey, or with none the one that the player has reached."""

    chapter: int | None = None


class ToLevel(NamedTuple):
    """A level's board."""

    level: "Level"
    game_number: int | None = None  # Without one, the newest game of the level opens.


class ToLevelSolution(NamedTuple):
    """The solver, showing a level's way from its start."""

    game: Game


class ToContinueOrAnother(NamedTuple):
    """The choice between a chapter's unfinished fresh puzzle and a new one."""

    chapter: int
    game: SavedGame


class ToLevelWin(NamedTuple):
    """The win of a level."""

    level: "Level"
    result: "LevelResult"


class ToRaceSetup(NamedTuple):
    """The set-up of a race, by default with a small tower or the match that was just left."""

    puzzle: Puzzle | None = None


class ToRace(NamedTuple):
    """The two boards of a match."""

    match: "Match"


Destination = (
    To
    | Kiosk
    | ToTakeHome
    | ToAbout
    | ToStillThere
    | ToRules
    | ToEditor
    | ToPlay
    | ToContinueOrRestart
    | ToHelpPrice
    | ToChecking
    | ToPause
    | ToSolve
    | ToWin
    | ToReview
    | ToLesson
    | ToShowLink
    | ToWatch
    | ToReplay
    | ToKeypad
    | ToJourney
    | ToLevel
    | ToLevelSolution
    | ToContinueOrAnother
    | ToLevelWin
    | ToRaceSetup
    | ToRace
)
