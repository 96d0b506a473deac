"""The panel itself: its tabs, and which list it shows."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from ...engine import Position, Run, Solution, Solver
from ...text import Translator, phrases
from ...ui import Box, Breakpoint, Gap, Page, Space, TextSize
from ...ui.controls import Button, ButtonFace, button, choice, icon_button, label
from .call_stack import CallStack
from .move_list import ROW, TIGHT_ROW, MoveList
from .triangle_map import TriangleMap

_MOST_DISKS_BESIDE_MAP = 5
_LEAST_HEIGHT_FOR_FOOTER = 290


class Tab(StrEnum):
    """A view of the solution."""

    MOVES = "moves"
    RECURSION = "recursion"
    MAP = "map"


class SolutionPanel:
    """Shows the solution beside a game, under a row of tabs."""

    def __init__(
        self,
        solver: Solver,
        show_tab: Callable[[Tab | None], None],
        print_list: Callable[[Solution], None],
    ) -> None:
        self._solver = solver
        self._show_tab = show_tab
        self._print = print_list
        # The player asked for this list after leaving the puzzle's own.
        self._detour: Solution | None = None
        self._moves = MoveList()
        self._calls = CallStack()
        self._map = TriangleMap(solver.puzzle.start) if solver.puzzle.is_classic else None

    def list_from(self, position: Position) -> None:
        if not self._detour or self._detour.start != position:
            self._detour = self._solver.way_from(position)

    def build(
        self, page: Page, box: Box, tr: Translator, run: Run, tab: Tab, last_move: bool
    ) -> None:
        """With `last_move`, the lists mark the move just made, and not the next."""
        self._run, self._last_move = run, last_move
        space = Space(draw_panel_background(page, box))
        header = Space(space.top(page.touch, Gap.SNUG))
        close = Button("panel.close", tr("Close"), partial(self._show_tab, None), "close")
        icon_button(page, header.right(page.touch, Gap.SNUG), close)
        tabs = {Tab.MOVES: tr("Moves"), Tab.RECURSION: tr("Recursion"), Tab.MAP: tr("Map")}
        if self._map:
            choice(page, "panel.tab", tr("Solution"), header.rest, tabs, tab, self._show_tab)
        else:
            title = header.rest.inset(Gap.SMALL, 0)
            label(page, "panel.title", title, tr("Solution"), bold=True, align="left")

        solution = self._solver.solution
        if solution is None:
            label(page, "panel.note", space.rest, tr(phrases.WORKING))
        elif tab is Tab.MOVES:
            self._build_moves(page, space, tr, solution)
        elif tab is Tab.RECURSION:
            # Both tell the same story, so they show together where both fit.
            is_small = run.puzzle.disks <= _MOST_DISKS_BESIDE_MAP
            roomy = is_small and space.rest.height > Breakpoint.CALLS_AND_MAP
            below = space.bottom(290, Gap.SNUG) if roomy else None
            self._build_calls(page, space, tr, solution)
            if below:
                self._build_map(page, below, tr, run)
        else:
            self._build_map(page, space.rest, tr, run)

    def _followed(self, solution: Solution) -> tuple[Solution, int | None]:
        """The list that the game is on, and how many of its moves are made.

        The solver's way may join the puzzle's own list, which lacks the move that led there.
        """
        lists = [solution, self._detour] if self._detour else [solution]
        place_in = self._solver.place_in
        if self._last_move and self._detour and place_in(solution, self._detour.start) is None:
            lists.reverse()
        for each in lists:
            if (made := place_in(each, self._run.position)) is not None:
                return each, made
        return solution, None

    def _build_map(self, page: Page, box: Box, tr: Translator, run: Run) -> None:
        if self._map and (way := self._solver.way_from(run.position)):
            self._map.build(page, box, tr, run.moves_made, way)

    def _build_moves(self, page: Page, space: Space, tr: Translator, solution: Solution) -> None:
        run, position, last_move = self._run, self._run.position, self._last_move
        solution, made = self._followed(solution)
        # A low panel has its buttons beside the list, which would else show only two or three rows.
        is_low = space.rest.height < _LEAST_HEIGHT_FOR_FOOTER
        if is_low:
            side = Space(space.right(78 if made is None else page.touch, Gap.TIGHT))
            corner = side.bottom(page.touch, Gap.TIGHT)
            action_box = side.bottom(side.rest.height / 2, Gap.HAIR)
            note = side.rest
        else:
            footer = Space(space.bottom(page.touch, Gap.SNUG))
            corner = footer.right(page.touch, Gap.SNUG) if made is None else footer.rest
            action_box = footer.rest
            note = space.top(22 * (made is None))
        if made is None:
            text = tr("Your game has left this list.")
            label(page, "panel.note", note, text, TextSize.SMALL, page.theme.accent)
        skipped = 0 if made is None else run.moves - made
        row_height = TIGHT_ROW if is_low else ROW
        self._moves.build(page, space.rest, tr, solution, made, skipped, last_move, row_height)
        if made is None:
            known = self._solver.distance(position) is not None
            text = tr("Shortest way from here")
            action = partial(self.list_from, position)
            button(page, action_box, Button("panel.from-here", text, action, enabled=known))
        printing = Button("panel.print", tr("Print"), partial(self._print, solution), "print")
        button(page, corner, printing, ButtonFace.ICON if is_low or made is None else None)

    def _build_calls(self, page: Page, space: Space, tr: Translator, solution: Solution) -> None:
        position, last_move = self._run.position, self._last_move
        followed, made = self._followed(solution)
        is_one_call = followed is solution and solution.start.is_tower and made is not None
        caption = "" if is_one_call else tr("The work that remains from here")
        if made is not None and (is_one_call or last_move):
            solution = followed
            number = max(1, made + (not last_move))
        else:
            solution = self._solver.way_from(position) or solution
            number = 1
        self._calls.build(page, space.rest, tr, solution, number, caption)


def draw_panel_background(page: Page, box: Box) -> Box:
    """Returns the room inside."""
    page.panel(box, page.theme.panel, page.theme.outline, radius=18)
    return box.inset(page.flex(Gap.SNUG, Gap.WIDE))
