"""The play screen of a level."""

from collections.abc import Callable

from ...formats.links import Link
from ...journey import wording
from ...journey.levels import Level
from ...play.game import Game
from ...play.level import LevelMode
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, figure, heading, label
from ...ui.metrics import TextSize
from ...ui.page import Page
from ...views.ghost_hand import show_first_move
from ...views.pattern import build_model
from ..base.context import Context
from ..base.destinations import Destination, PauseMenu, ToJourney, ToLevelSolution, ToLevelWin
from ..base.policy import Feature
from ..base.scene import Scene
from ..base.sharing import link_copier
from ..widgets.title_bar import qr_button
from ..widgets.tools import has_all_tools_near, tool_buttons
from .level_layout import lay_out
from .scene import Play

_TITLE_HEIGHT = 46
_SUBTITLE_HEIGHT = 17


class LevelPlay(Play):
    """The board of one level, in its place, with no clock."""

    name = "level"

    def __init__(self, context: Context, level: Level, game_number: int | None) -> None:
        self.level = level
        self._mode = LevelMode(context.profile, context, context.journey, level)
        saved = self._mode.open(game_number)
        super().__init__(context, Game(saved, self._mode, context.solver(level.puzzle)))
        self.board.shows_model = False

    @property
    def link(self) -> Link:
        return self.level.link

    @property
    def place(self) -> str:
        return self.level.chapter.key

    def solver_scene(self) -> Destination:
        return ToLevelSolution(self.game)

    def win_scene(self) -> Destination:
        return ToLevelWin(self.level, self._mode.result)

    def pause_menu(self, menu: Scene) -> PauseMenu:
        def solve() -> None:
            self.game.count_help()
            menu.go(self.solver_scene())

        tr, level = self.tr, self.level
        actions = [
            Button("play.solve", tr("Show the solution"), menu.as_help(solve), "list"),
            Button("pause.copy", tr("Copy link"), link_copier(self.context, level.link), "copy"),
            qr_button(menu, "pause.qr", level.link),
        ]
        chapter = menu.to(ToJourney(level.chapter.number))
        journey = Button("pause.journey", tr("The journey"), chapter, "journey")
        return PauseMenu(tr(level.chapter.place), wording.title(tr, level), actions, [journey])

    def build(self, page: Page) -> None:
        tr = self.tr
        puzzle = self.level.puzzle
        layout = lay_out(page, has_model=puzzle.pattern is not None)
        menu = self.menu_button()
        all_near = has_all_tools_near(page, self.context.policy)
        if not all_near:
            button(page, layout.menu, menu, ButtonFace.ICON)
        self._build_title(page, layout.title)
        moves, minimum = layout.counters.columns(2)
        figure(page, "play.moves", moves, tr.number(self.run.moves), tr("Moves"))
        figure(page, "play.minimum", minimum, tr.number(self.level.minimum), tr("Minimum"))
        self.build_status(page, layout.status, wording.task(tr, self.level))
        if layout.model:
            build_model(page, layout.model, puzzle, tr, numbers=self.context.numbers)
        self.board.build(page, layout.board)
        tools = self.offered([*self.tools(), self.restart_tool(enabled=self.run.moves > 0)])
        tool_buttons(page, layout.tools, [menu, *tools] if all_near else tools)

    def demonstrate(self, page: Page, seconds: Callable[[], float]) -> None:
        # In any later level, the hand would be a hint that costs nothing.
        if self.level.number == 1 and not self.run.begun:
            show_first_move(page, self.board, self.solver, seconds, self.context)

    def _build_title(self, page: Page, box: Box) -> None:
        tr = self.tr
        level = self.level
        space = Space(box.at_most(height=_TITLE_HEIGHT))
        is_numbered = self.context.policy.offers(Feature.JOURNEY)
        title = wording.title(tr, level) if is_numbered else tr(level.name)
        place = tr(level.chapter.place)
        if page.type.width(title, TextSize.SMALL, True) > box.width:
            title = tr("Level {n}", n=level.number) if level.number and is_numbered else place
        below = space.bottom(_SUBTITLE_HEIGHT)
        heading(page, "play.title", space.rest, title, TextSize.SUBHEADING, "left")
        if self.run.assisted:
            label(
                page,
                "play.helped",
                below,
                tr("With help"),
                TextSize.SMALL,
                page.theme.accent,
                align="left",
            )
        elif title != place:
            label(
                page, "play.variant", below, place, TextSize.SMALL, page.theme.quiet, align="left"
            )
