"""The menu: choose a puzzle while looking at it."""

from functools import partial

from ..engine.rule_set import PEG_COUNTS
from ..engine.rules import Rules
from ..player.draft import PuzzleDraft
from ..text import phrases, words
from ..ui.box import Box, Space
from ..ui.controls import Button, ButtonFace, button, button_row, choice, heading, label
from ..ui.page import Page, Shape
from ..views.board import Board
from .base.context import Context
from .base.destinations import To, ToPlay, ToRules
from .base.scene import Scene
from .widgets.stepper import disk_stepper


class Menu(Scene):
    first_focus = "menu.play"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = PuzzleDraft(
            context.options.puzzle, context.options.random_start, context.random
        )
        self.board = Board(self.draft.puzzle, context)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def build(self, page: Page) -> None:
        gap, row = page.gap, page.control
        if page.shape is Shape.TALL:
            space = Space(page.content.at_most(520))
            places = space.bottom(2 * row + gap, page.ease(gap, 26))
            controls = space.bottom(self._controls_height(page), gap)
            space.top(page.ease(0, 22))
            self._build_preview(page, space.rest)
        elif page.shape is Shape.SHORT:
            space = Space(page.content.at_most(900))
            places = space.bottom(row, gap)
            controls = space.right(min(380, space.rest.width * 0.54), 14)
            self._build_preview(page, space.rest)
        else:
            space = Space(page.content.at_most(1180, 680))
            side = space.right(min(380, space.rest.width * 0.5), page.ease(20, 48))
            column = Space(side.at_most(height=self._controls_height(page) + 2 * row + gap + 28))
            places = column.bottom(2 * row + gap, 28)
            controls = column.rest
            self._build_preview(page, space.rest.at_most(height=space.rest.width * 0.6 + 150))
        self._build_controls(page, controls)
        self._build_places(page, places)

    def _build_places(self, page: Page, box: Box) -> None:
        tr = self.tr
        rows = [
            [
                Button("menu.lessons", tr("Lessons"), self.to(To.LESSONS)),
                Button("menu.daily", tr("Daily puzzle"), self.to(To.DAILY)),
            ],
            [
                Button("menu.explore", tr("Explore"), self.to(To.EXPLORE)),
                Button("menu.results", tr("Results"), self.to(To.RESULTS)),
                Button("menu.options", tr("Options"), self.to(To.OPTIONS)),
            ],
        ]
        if page.shape is Shape.SHORT:
            rows = [[spec for row in rows for spec in row]]
        for each, specs in zip(box.rows(len(rows), page.gap), rows, strict=True):
            button_row(page, each, specs)

    def _controls_height(self, page: Page) -> float:
        rows = 5 if self.context.profile.saved_games.games() else 4
        return rows * (page.control + page.gap) - page.gap + page.ease(0, 28)

    def _build_preview(self, page: Page, box: Box) -> None:
        tr, space, puzzle = self.tr, Space(box), self.draft.puzzle
        size = min(60, box.width // 9.6, box.height // 4.6)
        heading(page, "menu.title", space.top(size * 1.3), tr("Tower of Hanoi"), size)
        shuffle = Button(
            "menu.shuffle", tr("Shuffle"), partial(self._choose_start, "random"), "shuffle"
        )
        if box.height > 230:  # Shuffle takes the motto's place, so the board keeps its size
            line = space.top(page.touch, max(0, size * 0.7 - 32))
            if puzzle.shuffled:
                button(page, line.at_most(200), shuffle)
            else:
                motto, above = tr("One disk at a time, never large on small."), Space(line)
                line = above.top(min(line.height, size * 0.3 + 14))
                label(page, "menu.motto", line, motto, max(15, size // 3), page.theme.quiet)
        elif puzzle.shuffled:
            button(
                page, Space(space.right(page.touch, 4)).bottom(page.touch), shuffle, ButtonFace.ICON
            )
        if puzzle != self.board.puzzle:
            self.board = Board(puzzle, self.context)
        self.board.build(page, space.rest, "menu.preview", headroom=False)

    def _build_controls(self, page: Page, box: Box) -> None:
        tr, draft, gap, row = self.tr, self.draft, page.gap, page.control
        short = page.shape is Shape.SHORT
        space = Space(box.at_most(height=self._controls_height(page)) if short else box)
        self._build_size(page, space.top(row + page.ease(0, 6), gap + page.ease(0, 4)))
        pegs = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
        choice(page, "menu.pegs", space.top(row, gap), pegs, draft.puzzle.pegs, draft.set_pegs)

        line = Space(space.top(row, gap + page.ease(0, 10)))
        more = line.right(line.rest.width * 0.3, gap)
        starts = {"tower": tr("Tower"), "random": tr("Random")}
        chosen = "random" if draft.puzzle.shuffled else "tower"
        choice(page, "menu.start", line.rest, starts, chosen, self._choose_start)
        button(page, more, Button("menu.more", self._more_label(), self.to(ToRules(draft))))

        play = space.top(row + page.ease(0, 8), gap)
        button(page, play, Button("menu.play", tr("Play"), self._play, primary=True))
        if games := self.context.profile.saved_games.games():
            line = Space(space.top(row))
            others = line.right(row, gap) if len(games) > 1 else None
            text = tr("Continue: {game}", game=words.progress(tr, games[0].run))
            button(page, line.rest, Button("menu.continue", text, self.to(ToPlay(games[0]))))
            if others:
                spec = Button("menu.games", tr("Unfinished games"), self.to(To.GAMES), "list")
                button(page, others, spec, ButtonFace.ICON)

    def _build_size(self, page: Page, box: Box) -> None:
        tr, puzzle = self.tr, self.draft.puzzle
        solver = self.context.solver(puzzle)
        summary = words.minimum(tr, solver)
        if best := self.context.profile.results.best(puzzle):
            fewest, time = tr.number(solver.minimum or 0), tr.tenths(best.seconds)
            summary = tr("Minimum {n} · your best {time}", n=fewest, time=time)
        disk_stepper(page, tr, "menu", box, puzzle, summary, self.draft.set_disks)

    def _more_label(self) -> str:
        """Rules that are out of the ordinary must not hide behind the button."""
        rules = self.draft.puzzle.rules
        return (
            self.tr("More")
            if rules is Rules.CLASSIC
            else phrases.rules(self.tr, rules).capitalize()
        )

    def _choose_start(self, start: str) -> None:
        self.draft.set_random_start(start == "random")

    def _play(self) -> None:
        context, puzzle = self.context, self.draft.puzzle
        context.change_options(puzzle=puzzle, random_start=puzzle.shuffled)
        self.start(puzzle)
