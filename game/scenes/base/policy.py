"""What the place where the game runs may change about its scenes."""

from enum import StrEnum
from typing import Protocol

from ...engine.puzzle import DEFAULT_DISKS, Puzzle
from ...engine.run import Run
from ...host.protocol import Display
from ...text.language import Translator
from ...ui.box import Box
from ...ui.metrics import TOUCH
from ...ui.node import Action
from ...ui.page import Page
from .destinations import Destination


class Screen(Protocol):
    """What a policy needs of the scene on whose page it builds."""

    @property
    def tr(self) -> Translator: ...

    def to(self, destination: Destination) -> Action: ...


class Feature(StrEnum):
    """Something on a shared scene that a policy may withhold, with its first node's id as value."""

    UNDO = "play.undo"
    REDO = "play.redo"
    HINT = "play.hint"
    STEP = "play.step"
    SOLVE = "play.solve"
    RESTART = "play.restart"
    HELP_PRICE = "help.accept"  # The price is the question before help is first used.
    SOLUTION_PANEL = "play.solution"
    SOLVER_CONTROLS = "solve.slider"  # The controls are the slider, the steps and the speed.
    ONE_MORE_DISK = "win.next"
    JOURNEY = "win.journey"  # The journey is the chapters and the golden tower.
    PLAY_AGAIN = "win.again"
    CALENDAR = "win.calendar"
    SCORE = "win.moves"  # The score is the moves and the time of a win.
    HELP_COUNTS = "win.hints"
    STARS = "win.stars"
    REVIEW = "win.chart"  # The review is the pace and the chart of a win.
    SHARING = "win.copy"


class Policy:
    """The policy of a player's own device, which offers everything."""

    features = frozenset(Feature)
    far_edge_is_out_of_reach = False  # A wide board then has every button along its near edge.

    @property
    def race_puzzle(self) -> Puzzle:
        return Puzzle.tower(DEFAULT_DISKS)

    def offers(self, feature: Feature) -> bool:
        return feature in self.features

    def allows(self, puzzle: Puzzle) -> bool:
        return True

    def sizes_within(self, sizes: range) -> range:
        """Those of these numbers of disks that may be chosen."""
        return sizes

    def level_after(self, number: int) -> int | None:
        """Where the journey is not on offer: the level that follows, if any."""
        return None

    def touch_target(self, display: Display) -> float:
        """The least size of one, in the system's points."""
        return TOUCH

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool] | None:
        """In place of the player's own records: words for a ranked win, and if it is a record."""
        return None

    def build_beside_win(self, page: Page, box: Box, scene: Screen, puzzle: Puzzle) -> Box:
        """Whatever a win shows beside its board. Returns the room that is left for the board."""
        return box
