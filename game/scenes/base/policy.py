"""What the place where the game runs may change about its scenes."""

from enum import StrEnum

from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...host.protocol import Display
from ...text.language import Translator
from ...ui.box import Box
from ...ui.metrics import TOUCH
from ...ui.page import Page


class Feature(StrEnum):
    """Something on a shared scene that a policy may withhold, with its first node's id as value."""

    UNDO = "play.undo"
    REDO = "play.redo"
    HINT = "play.hint"
    STEP = "play.step"
    SOLVE = "play.solve"
    RESTART = "play.restart"
    HELP_PRICE = "help.accept"  # It is the question before help is first used.
    SOLUTION_PANEL = "play.solution"
    SOLVER_CONTROLS = "solve.slider"  # These are the slider, the steps and the speed.
    ONE_MORE_DISK = "win.next"
    JOURNEY = "win.journey"
    PLAY_AGAIN = "win.again"
    CALENDAR = "win.calendar"
    SCORE = "win.moves"  # These are the moves and the time of a win.
    HELP_COUNTS = "win.hints"
    REVIEW = "win.chart"  # These are the stars, the pace and the chart of a win.
    SHARING = "win.copy"


class Policy:
    """The policy of a player's own device, which offers everything."""

    features = frozenset(Feature)

    def offers(self, feature: Feature) -> bool:
        return feature in self.features

    def allows(self, puzzle: Puzzle) -> bool:
        return True

    def sizes_within(self, sizes: range) -> range:
        """Those of these numbers of disks that may be chosen."""
        return sizes

    def touch_target(self, display: Display) -> float:
        """The least size of one, in the system's points."""
        return TOUCH

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool] | None:
        """In place of the player's own records: words for a ranked win, and if it is a record."""
        return None

    def build_take_home(self, page: Page, box: Box, tr: Translator, puzzle: Puzzle) -> bool:
        """Something to take home, in place of the win screen's board. False if there is none."""
        return False
