"""What a place may change about the scenes. This one is for a player's own device."""

from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...host.protocol import Display
from ...text.language import Translator
from ...ui.box import Box
from ...ui.page import TOUCH, Page


class Policy:
    def offers(self, node_id: str) -> bool:
        return True

    def allows(self, puzzle: Puzzle) -> bool:
        return True

    def touch_target(self, display: Display) -> float:
        """The least size of one, in the system's points."""
        return TOUCH

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool] | None:
        """In place of the player's own records: words for a ranked win, and if it is a record."""
        return None

    def build_take_home(self, page: Page, box: Box, tr: Translator, puzzle: Puzzle) -> bool:
        """Something to take home, in place of the win screen's board. False if there is none."""
        return False
