"""The questions that stand between a tap and a loss."""

from collections.abc import Callable

from ...play.saved_mode import SavedMode
from ...text import phrases, words
from ...ui.box import Box
from ...ui.controls import Button
from ...ui.metrics import Gap
from ...ui.node import Action
from ...ui.page import Page
from ...views.board import Board
from ...views.stars import draw_stars
from .context import Context
from .destinations import ToPlay, to_game
from .question import Question
from .scene import Scene

_STAR = 44.0


class Unfinished(Question):
    """Shows an unfinished game to a player who has asked for a fresh one."""

    name = "unfinished"
    first_focus = "unfinished.continue"
    picture_height = 260.0

    def __init__(
        self, context: Context, mode: SavedMode, afresh: Callable[[Scene], Button] | None
    ) -> None:
        """By default the other answer starts the same puzzle again."""
        super().__init__(context)
        self._mode = mode
        self._afresh = afresh
        self.shown()

    def shown(self) -> None:
        self._saved = self._mode.open()
        self._run = self._saved.run_to_continue
        self.board = Board(self._mode.puzzle, self.context, self._run.position)

    def title(self) -> str:
        return self.tr("Continue your game?")

    def text(self) -> str:
        whole = words.progress(self.tr, self._run).replace(" ", "\N{NO-BREAK SPACE}")
        text = self.tr("You have not finished this puzzle: {game}.", game=whole)
        return f"{text} {self.tr('With help.')}" if self._run.assisted else text

    def answers(self) -> list[Button]:
        tr = self.tr
        onward = Button("unfinished.continue", tr("Continue"), self._continue, "play", primary=True)
        again = Button("unfinished.restart", tr("Start again"), self._restart, "restart")
        return [onward, self._afresh(self) if self._afresh else again]

    def build_picture(self, page: Page, box: Box) -> None:
        self.board.build(page, box, "unfinished.board", headroom=False)

    def _continue(self) -> None:
        self.shown()
        self._saved.take_back_restart()
        self.go(to_game(self._mode, self._saved))

    def _restart(self) -> None:
        offered = self._run
        self.shown()
        # The player has chosen to drop the game that was shown, not one played on elsewhere since.
        if self._run.history == offered.history or not self._saved.has_moves:
            self._mode.restart(self._saved, self.context.now)
            self.go(ToPlay(self._mode, self._saved))


class HelpPrice(Question):
    """Tells once what help costs."""

    name = "help"
    first_focus = "help.accept"
    picture_height = _STAR + Gap.SECTION

    def __init__(self, context: Context, on_accept: Action) -> None:
        super().__init__(context)
        self._on_accept = on_accept

    def title(self) -> str:
        return self.tr("With help, one star")

    def text(self) -> str:
        return self.tr(
            "Being shown the way leaves you at most one star and no record: in a level or the "
            "daily puzzle until you next finish it, and otherwise until you restart."
        )

    def build_picture(self, page: Page, box: Box) -> None:
        draw_stars(page, box.centre, min(_STAR, box.height), 1)

    def answers(self) -> list[Button]:
        return [
            Button("help.accept", self.tr("Use help"), self.accept, "hint", primary=True),
            Button("help.decline", self.tr("Play without help"), self.back, "back"),
        ]

    def accept(self) -> None:
        self.context.change_options(knows_help_rule=True)
        self.back()
        self._on_accept()


class Checking(Question):
    """Says that a dropped file is being read, which leaving it calls off."""

    name = "checking"
    first_focus = "checking.cancel"

    def __init__(self, context: Context, file_name: str) -> None:
        super().__init__(context)
        self._file_name = file_name

    def title(self) -> str:
        return self.tr("Reading the list…")

    def text(self) -> str:
        return phrases.quote(self._file_name)

    def answers(self) -> list[Button]:
        return [Button("checking.cancel", self.tr("Cancel"), self.back)]
