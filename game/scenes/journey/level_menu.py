"""The menu inside a level."""

from functools import partial

from ...journey import wording
from ...journey.level_game import LevelGame
from ...ui.controls import Button
from ...ui.page import Page
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import To, ToJourney, ToLevelSolution
from ..base.help_gate import HelpGate
from ..base.scene import Scene
from ..base.sharing import link_copier
from ..widgets.button_menu import button_menu
from ..widgets.title_bar import qr_button


class LevelMenu(Scene):
    """Offers the solver, the level's link and the ways out."""

    name = "pause"
    slot = "level menu"
    first_focus = "pause.resume"

    def __init__(self, context: Context, game: LevelGame) -> None:
        super().__init__(context)
        self._game = game
        self._help_gate = HelpGate(self)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    def update(self, seconds: float) -> None:
        self._help_gate.update()

    def build(self, page: Page) -> None:
        tr = self.tr
        level = self._game.level
        solve = partial(self._help_gate.ask_or_act_in_level, self._solve)
        copy = link_copier(self.context, level.link)
        buttons = [
            Button("pause.resume", tr("Resume"), self.back, "play", primary=True),
            Button("pause.restart", tr("Restart"), self._restart, "restart"),
            Button("play.solve", tr("Show the solution"), solve, "list"),
            Button("pause.copy", tr("Copy link"), copy, "copy"),
            qr_button(self, "pause.qr", level.link),
            Button("pause.options", tr("Options"), self.to(To.OPTIONS), "options"),
            Button("pause.keys", tr("Keys"), self.to(To.KEYS), "keys"),
            Button(
                "pause.journey",
                tr("The journey"),
                self.to(ToJourney(level.chapter.number)),
                "journey",
            ),
            Button("pause.menu", tr("Main menu"), self.to(To.MENU), "home"),
        ]
        button_menu(page, tr(level.chapter.place), wording.title(tr, level), buttons)

    def _restart(self) -> None:
        self._game.restart()
        self._game.save()
        self.back()

    def _solve(self) -> None:
        self._game.count_help()
        self.go(ToLevelSolution(self._game))
