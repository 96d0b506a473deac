"""The menu inside a game. It hides the board, so the clock may rest."""

from ..player.active_game import ActiveGame
from ..text import phrases, words
from ..ui.controls import Button
from ..ui.page import Page
from ..views.board import Board
from ..views.picture import board_picture
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import To
from .base.scene import Scene
from .widgets.button_menu import button_menu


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
        button_menu(page, tr("Paused"), words.progress(tr, self.game.run), buttons)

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
        picture = board_picture(
            board, caption, context.theme, host.load_svg, host.font_file, context.place
        )
        host.save_picture(picture, f"hanoi-{run.position}")
