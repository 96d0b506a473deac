"""The play screen of a free game."""

from collections.abc import Callable

from ...player.results import Best
from ...player.saved_game import SavedGame
from ...text import dates, phrases, words
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, badge, button, figure, heading, label, progress_bar
from ...ui.lines import draw_dot
from ...ui.metrics import Breakpoint, Gap, TextSize
from ...ui.node import Action, Node, Role
from ...ui.page import Page, Shape
from ...views.best_time_marker import draw_best_time_marker
from ...views.board import Board
from ...views.ghost_hand import show_first_move
from ...views.panel.panel import Tab
from ...views.picture import board_picture
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, PauseMenu, ToSolve
from ..base.policy import Feature
from ..base.scene import Scene
from ..widgets.tools import has_all_tools_near, tool_buttons
from .free_layout import Layout, lay_out
from .scene import Play

_TITLE_HEIGHT = 46
_SUBTITLE_HEIGHT = 19
_RULER_HEIGHT = 14
_RULER_END_WIDTH = 70
_FEW_TOOLS = 4  # So many fit on any screen.


class FreePlay(Play):
    """A game with a clock, the solver and the solution panel."""

    name = "play"

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context, context.free_game(saved))
        self._second = 0

    @property
    def bookmark(self) -> Bookmark | None:
        tab = list(Tab).index(Tab(self.game.panel)) + 1 if self.game.panel else 0
        bookmark = self.bookmark_with(panel=tab)
        return None if bookmark.is_bare else bookmark

    def restore(self, bookmark: Bookmark) -> None:
        super().restore(bookmark)
        if (tab := bookmark.number("panel")) and self.run.assisted and self.panel_button_width:
            self.game.show_panel(list(Tab)[min(tab, len(Tab)) - 1])

    def solver_scene(self) -> Destination:
        return ToSolve(self.game)

    def pause_menu(self, menu: Scene) -> PauseMenu:
        tr = self.tr
        picture = Button("pause.picture", tr("Save a picture"), self._save_picture, "picture")
        return PauseMenu(tr("Paused"), words.progress(tr, self.run), [picture])

    def help_keys(self) -> list[tuple[Feature, str, Action]]:
        return [
            *super().help_keys(),
            (Feature.STEP, "n", self.as_help(self.step)),
            (Feature.SOLVE, "shift+s", self.as_help(self.to(self.solver_scene()))),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._second != (second := int(self.game.seconds)):
            self._second = second
            self.stale = True

    def build(self, page: Page) -> None:
        room, panel = self.split(page)
        far = self._far_tools()
        all_near = has_all_tools_near(page, self.context.policy)
        layout = lay_out(
            page, room, corner=self.panel_button_width, far_tools=0 if all_near else len(far)
        )
        menu = self.menu_button()
        if not all_near:
            button(page, layout.menu, menu, ButtonFace.ICON)
        if layout.title:
            self._build_title(page, layout.title)
        self.build_panel_button(page, layout.corner, "play.solution")
        self._build_counters(page, layout)
        self.build_status(page, layout.status, phrases.task(self.tr, self.game.puzzle))
        self.board.build(page, layout.board)
        if self.run.assisted:
            self._build_help_mark(page, layout.bar)
        self._build_tools(page, layout, far, [menu] if all_near else [])
        self.build_panel(page, panel)

    def demonstrate(self, page: Page, seconds: Callable[[], float]) -> None:
        # From a scattered start, the hand would be a hint that costs nothing.
        if not self.run.begun and self.game.puzzle.is_standard:
            show_first_move(page, self.board, self.solver, seconds, self.context)

    def _build_title(self, page: Page, box: Box) -> None:
        space = Space(box.at_most(height=_TITLE_HEIGHT))
        puzzle = self.game.puzzle
        day = self.run.day
        variant = dates.day_and_month(self.tr, day) if day else phrases.variant(self.tr, puzzle)
        below = space.bottom(_SUBTITLE_HEIGHT)
        heading(
            page,
            "play.title",
            space.rest,
            phrases.disks(self.tr, puzzle.disks),
            TextSize.SUBHEADING,
            "left",
        )
        label(page, "play.variant", below, variant, TextSize.SMALL, page.theme.quiet, align="left")

    def _build_counters(self, page: Page, layout: Layout) -> None:
        tr = self.tr
        run = self.run
        minimum = self.solver.minimum
        gap = Gap.WIDE if layout.counters.width > Breakpoint.AIRY_COUNTERS else Gap.TIGHT
        first, second, *rest = layout.counters.columns(2 + self.context.options.clock, gap)
        figure(page, "play.moves", first, tr.number(run.moves), tr("Moves"))
        fewest = words.PENDING if minimum is None else tr.number(minimum)
        figure(page, "play.minimum", second, fewest, tr("Minimum"))
        for third in rest:
            figure(page, "play.time", third, tr.clock(self.game.seconds), tr("Time"))
        if self.context.options.ghost and (best := self.context.profile.results.best(run.puzzle)):
            self._build_race_with_best(page, layout.bar, best)

    def _build_race_with_best(self, page: Page, box: Box, best: Best) -> None:
        """The ruler counts moves, and says so. True nearness would be a hint that costs nothing."""
        moves = self.run.moves
        line = Space(box.inset(Gap.SNUG, 0).inset(0, (box.height - _RULER_HEIGHT) / 2))
        end = line.right(_RULER_END_WIDTH, Gap.SMALL)
        text = phrases.moves(self.tr, best.fewest_moves)
        page.write(text, end, TextSize.TINY, page.theme.quiet, align="left")
        track = line.rest.at_most(height=Gap.HAIR)
        progress_bar(page, track, 0)
        x = track.x + track.width * min(1, moves / best.fewest_moves)
        draw_dot(page, (x, track.centre[1]), Gap.SMALL, page.theme.accent)

        def share() -> float:
            # With reduced motion it steps once a second, as the clock does.
            elapsed = self._second if self.context.reduced_motion else self.game.seconds
            return best.share_done(elapsed * 1000) * self.run.begun

        draw_best_time_marker(page, track, share)

    def _build_help_mark(self, page: Page, bar: Box) -> None:
        text = self.tr("With help")
        middle = bar.centre[0], bar.bottom + Gap.HAIR
        badge(page, middle, "hint", text, page.theme.chosen, page.theme.text)
        page.add(Node("play.helped", bar, Role.TEXT, text))

    def _far_tools(self) -> list[Button]:
        """These tools make moves for the player, so a slip of the thumb must not reach them."""
        tr = self.tr
        if self.game.is_at_dead_end:
            return []
        solve = self.as_help(self.to(self.solver_scene()))
        return self.offered(
            [
                (Feature.STEP, Button("play.step", tr("Step"), self.as_help(self.step), "step")),
                (Feature.SOLVE, Button("play.solve", tr("Solve"), solve, "solve")),
            ]
        )

    def _build_tools(
        self, page: Page, layout: Layout, far: list[Button], menu: list[Button]
    ) -> None:
        every = self.tools()
        is_roomy = page.shape is not Shape.SHORT and layout.tools.width > Breakpoint.SIX_TOOLS
        if is_roomy or len(self.offered(every)) + len(far) < _FEW_TOOLS:
            every.append(self.restart_tool())
        tools = [*menu, *self.offered(every)]
        if not layout.far_tools:  # The top of a column is furthest from the thumb.
            tools = [*far[::-1], *tools] if page.shape is Shape.SHORT else [*tools, *far]
        if tools:
            tool_buttons(page, layout.tools, tools)
        if layout.far_tools:
            for box, spec in zip(layout.far_tools.columns(len(far), Gap.CELL), far, strict=True):
                button(page, box, spec, ButtonFace.STACKED)

    def _save_picture(self) -> None:
        context, run, host = self.context, self.run, self.context.host
        board = Board(run.puzzle, context)
        board.jump(run.position)
        caption = f"{words.progress(self.tr, run)} · {phrases.variant(self.tr, run.puzzle)}"
        picture = board_picture(
            board, caption, context.theme, host.load_svg, host.font_file, context.place
        )
        host.save_picture(picture, f"hanoi-{run.position}")
