"""The play screen of a level."""

from ...content import wording
from ...content.levels import Level
from ...engine import without_loops
from ...play import Game
from ...play.level import LevelMode
from ...ui import Box, Page, TextSize
from ...ui.controls import Button, note
from ...views.pattern import build_model
from ..base import Context, Scene, commands
from ..base.destinations import Destination, To, ToChapter, ToLevelWin
from ..base.sharing import link_copier
from ..widgets import qr_button
from .level_layout import lay_out
from .pause import PauseMenu
from .scene import Play
from .solve import LevelSolution
from .tools import tool_buttons


class LevelPlay(Play):
    """The board of one level, in its place, with no clock."""

    name = "level"

    def __init__(self, context: Context, level: Level, game_number: int | None) -> None:
        self.level = level
        self._mode = LevelMode(context, level)
        self._mode.number = game_number
        super().__init__(context, Game(self._mode))
        self.board.shows_model = False
        self.link, self.place = level.link, level.chapter.key
        self.parent = ToChapter(level.chapter.number) if context.policy.is_personal else To.MENU

    def solver_scene(self, context: Context) -> Scene:
        return LevelSolution(context, self.solver)

    def win_scene(self) -> Destination:
        run = self.run
        needed, wasted = without_loops(run.puzzle.start, run.moves_made)
        facts = {"moves": run.moves, "helped": run.assisted, "first": self._mode.is_first_win}
        return ToLevelWin(self.level, facts | {"wasted": wasted * (needed == self.level.minimum)})

    def pause_menu(self, menu: Scene) -> PauseMenu:
        def solve() -> None:
            self.game.count_help()
            menu.go(self.solver_scene)

        tr, level = self.tr, self.level
        actions = [
            Button("play.solve", tr("Show the solution"), menu.as_help(solve), "list"),
            Button("pause.copy", tr("Copy link"), link_copier(self.context, level.link), "copy"),
            qr_button(menu, "pause.qr", level.link),
        ]
        chapter = menu.to(ToChapter(level.chapter.number))
        journey = Button("pause.journey", tr("The journey"), chapter, "journey")
        return PauseMenu(tr(level.chapter.place), wording.title(tr, level), actions, [journey])

    def build(self, page: Page) -> None:
        puzzle = self.level.puzzle
        layout = lay_out(page, has_model=puzzle.pattern is not None)
        menu = self.build_menu_button(page, layout.menu)
        self._build_title(page, layout.title)
        self.build_counters(page, layout.counters.columns(2), self.level.minimum)
        self.status.build(page, layout.status, self.tr)
        if layout.model:
            build_model(page, layout.model, puzzle, self.tr, numbers=self.context.numbers)
        self.board.build(page, layout.board)
        restart = (b._replace(enabled=self.run.moves > 0) for b in self.buttons(commands.RESTART))
        tool_buttons(page, layout.tools, [*menu, *self.tools(), *restart])

    def _build_title(self, page: Page, box: Box) -> None:
        tr, level = self.tr, self.level
        is_numbered = self.context.policy.is_personal
        title = wording.title(tr, level) if is_numbered else tr(level.name)
        place = tr(level.chapter.place)
        if page.type.width(title, TextSize.SMALL, True) > box.width:
            title = tr("Level {n}", n=level.number) if level.number and is_numbered else place
        below = self.build_title(page, box, title, subtitle_height=17)
        if self.run.assisted:
            note(
                page, "play.helped", below, tr("With help"), colour=page.theme.accent, align="left"
            )
        elif title != place:
            note(page, "play.variant", below, place, align="left")
