"""The menu inside a game. It hides the board, so a clock may rest."""

from collections.abc import Callable

from ...play.game import Game
from ...ui.controls import Button
from ...ui.page import Page
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import PauseMenu, To
from ..base.scene import Scene
from ..widgets.button_menu import button_menu


class Pause(Scene):
    """Offers what is seldom needed during a game, with what its mode adds."""

    name = "pause"
    slot = "pause"
    game: Game
    first_focus = "pause.resume"

    def __init__(self, context: Context, game: Game, menu: Callable[[Scene], PauseMenu]) -> None:
        super().__init__(context)
        self.game = game
        self._menu = menu

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    def build(self, page: Page) -> None:
        tr = self.tr
        menu = self._menu(self)
        buttons = [
            Button("pause.resume", tr("Resume"), self.back, "play", primary=True),
            Button("pause.restart", tr("Restart"), self._restart, "restart"),
            *menu.actions,
            Button("pause.options", tr("Options"), self.to(To.OPTIONS), "options"),
            Button("pause.keys", tr("Keys"), self.to(To.KEYS), "keys"),
            *menu.ways_out,
            Button("pause.menu", tr("Main menu"), self.to(To.MENU), "home"),
        ]
        button_menu(page, menu.title, menu.subtitle, buttons)

    def _restart(self) -> None:
        self.game.restart()
        self.back()
