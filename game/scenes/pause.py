"""The menu inside a game. It hides the board, so the clock may rest."""

from ..player.active_game import ActiveGame
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, button, heading, label
from ..ui.metrics import Gap, TextSize
from ..ui.page import Page, Shape
from ..views.board import Board
from ..views.picture import board_picture
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import To
from .base.scene import Scene

_TITLE_HEIGHT = 44
_LINE_HEIGHT = 26
_LINE_GAP = 22
_BUTTON_WIDTH = 300


class Pause(Scene):
    """Hides the board, and offers what is seldom needed during a game."""

    name = "pause"
    game: ActiveGame
    first_focus = "pause.resume"

    def __init__(self, context: Context, game: ActiveGame) -> None:
        super().__init__(context)
        self.game = game

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    def build(self, page: Page) -> None:
        tr = self.tr
        buttons = [
            Button("pause.resume", tr("Resume"), self.back, "play", primary=True),
            Button("pause.restart", tr("Restart"), self._restart, "restart"),
            Button("pause.picture", tr("Save a picture"), self._save_picture, "picture"),
            Button("pause.options", tr("Options"), self.to(To.OPTIONS), "options"),
            Button("pause.keys", tr("Keys"), self.to(To.KEYS), "keys"),
            Button("pause.menu", tr("Main menu"), self.to(To.MENU), "home"),
        ]
        across = 2 if page.shape is Shape.SHORT else 1
        rows = len(buttons) // across
        above = _TITLE_HEIGHT + _LINE_HEIGHT + _LINE_GAP
        height = above + rows * (page.control + Gap.TIGHT + page.gap)
        space = Space(page.content.at_most(_BUTTON_WIDTH * across + 2 * Gap.SECTION, height))
        heading(page, "pause.title", space.top(_TITLE_HEIGHT), tr("Paused"), TextSize.BANNER)
        progress = words.progress(tr, self.game.run)
        label(
            page,
            "pause.game",
            space.top(_LINE_HEIGHT, _LINE_GAP),
            progress,
            TextSize.COMPACT,
            page.theme.quiet,
        )
        boxes = (
            b for row in space.rest.rows(rows, page.gap) for b in row.columns(across, page.gap)
        )
        for box, spec in zip(boxes, buttons, strict=True):
            button(page, box, spec)

    def _restart(self) -> None:
        self.game.restart()
        self.back()

    def _save_picture(self) -> None:
        context = self.context
        run = self.game.run
        host = self.context.host
        board = Board(run.puzzle, context)
        board.jump(run.position)
        caption = (
            f"{words.progress(self.tr, self.game.run)} · {phrases.variant(self.tr, run.puzzle)}"
        )
        picture = board_picture(board, caption, context.theme, host.load_svg, host.font_file)
        host.save_picture(picture, f"hanoi-{run.position}")
