"""The menu: choose a puzzle while looking at it."""

from dataclasses import replace
from functools import partial

from ...engine.puzzle import Puzzle
from ...engine.rule_set import PEG_COUNTS
from ...engine.rules import Rules
from ...formats.links import Link
from ...player.draft import PuzzleDraft
from ...text import phrases, words
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, button_row, choice, heading, label
from ...ui.metrics import Breakpoint, Gap, TextSize
from ...ui.page import Page, Shape
from ...views.board import Board
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, To, ToJourney, ToRules
from ..base.scene import Scene
from ..widgets.stepper import disk_stepper
from .layout import STEPPER_EXTRA, lay_out

# The title's type is as large as fits this many times across the preview and down it.
_TITLE_SIZES_ACROSS = 9.6
_TITLE_SIZES_DOWN = 4.6
# These three are in sizes of the title's type.
_TITLE_HEIGHT = 1.3
_MOTTO_HEIGHT = 0.3
_MOTTO_GAP = 0.7
_SHUFFLE_WIDTH = 200
_MORE_SHARE = 0.3


class Menu(Scene):
    """The first screen, which sets up a puzzle and leads to everything else."""

    name = "menu"
    first_focus = "menu.play"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = PuzzleDraft(
            context.options.puzzle, context.options.random_start, context.random
        )
        self.draft.on_change = self._remember
        self._remembered = context.options.puzzle
        self.board = Board(self.draft.puzzle, context)

    def shown(self) -> None:
        context = self.context
        context.profile.saved_games.reload()
        context.profile.results.reload()
        chosen = context.options.puzzle
        if chosen != self._remembered:  # One more disk has moved it on.
            self.draft.take_up(replace(chosen, shuffled=context.options.random_start))

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        return ToRules(self.draft) if bookmark.name == "variant" else None

    def back(self) -> None:
        """There is nothing behind the menu."""

    def build(self, page: Page) -> None:
        layout = lay_out(page, 5 if self.context.profile.saved_games.games() else 4)
        self._build_preview(page, layout.preview)
        self._build_controls(page, layout.controls)
        self._build_links(page, layout.links)

    def _build_links(self, page: Page, box: Box) -> None:
        tr = self.tr
        rows = [
            [
                Button("menu.journey", tr("The journey"), self.to(ToJourney())),
                Button("menu.daily", tr("Daily puzzle"), self.to(To.DAILY)),
            ],
            [
                Button("menu.lessons", tr("Lessons"), self.to(To.LESSONS)),
                Button("menu.explore", tr("Explore"), self.to(To.EXPLORE)),
                Button("menu.results", tr("Results"), self.to(To.RESULTS)),
                Button("menu.options", tr("Options"), self.to(To.OPTIONS)),
            ],
        ]
        if page.shape is Shape.SHORT:
            rows = [[spec for row in rows for spec in row]]
        for each, specs in zip(box.rows(len(rows), page.gap), rows, strict=True):
            button_row(page, each, specs)

    def _build_preview(self, page: Page, box: Box) -> None:
        tr = self.tr
        space = Space(box)
        puzzle = self.draft.puzzle
        by_room = min(box.width // _TITLE_SIZES_ACROSS, box.height // _TITLE_SIZES_DOWN)
        size = min(TextSize.MOST_TITLE, by_room)
        heading(page, "menu.title", space.top(size * _TITLE_HEIGHT), tr("Tower of Hanoi"), size)
        shuffle = Button(
            "menu.shuffle", tr("Shuffle"), partial(self._choose_start, "random"), "shuffle"
        )
        if box.height > Breakpoint.MOTTO:
            # Shuffle takes the motto's place, so that the board keeps its size.
            line = space.top(page.touch, max(0, size * _MOTTO_GAP - 2 * Gap.PADDING))
            if puzzle.shuffled:
                button(page, line.at_most(_SHUFFLE_WIDTH), shuffle)
            else:
                motto = tr("One disk at a time, never large on small.")
                above = Space(line)
                line = above.top(min(line.height, size * _MOTTO_HEIGHT + Gap.LOOSE))
                label(
                    page,
                    "menu.motto",
                    line,
                    motto,
                    max(TextSize.CAPTION, size // 3),
                    page.theme.quiet,
                )
        elif puzzle.shuffled:
            button(
                page,
                Space(space.right(page.touch, Gap.TIGHT)).bottom(page.touch),
                shuffle,
                ButtonFace.ICON,
            )
        if puzzle != self.board.puzzle:
            self.board = Board(puzzle, self.context)
        self.board.build(page, space.rest, "menu.preview", headroom=False)

    def _build_controls(self, page: Page, box: Box) -> None:
        tr = self.tr
        draft = self.draft
        gap = page.gap
        row = page.control
        space = Space(box)
        self._build_size(
            page, space.top(row + page.flex(STEPPER_EXTRA), gap + page.flex(Gap.SPARE_TIGHT))
        )
        pegs = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
        choice(
            page,
            "menu.pegs",
            space.top(row, gap),
            pegs,
            draft.puzzle.pegs,
            draft.set_pegs,
            name=tr("Pegs"),
        )

        line = Space(space.top(row, gap + page.flex(Gap.SPARE_MEDIUM)))
        more = line.right(line.rest.width * _MORE_SHARE, gap)
        starts = {"tower": tr("Tower"), "random": tr("Random")}
        chosen = "random" if draft.puzzle.shuffled else "tower"
        choice(page, "menu.start", line.rest, starts, chosen, self._choose_start, name=tr("Start"))
        button(page, more, Button("menu.more", self._more_label(), self.to(ToRules(draft))))

        play = space.top(row + page.flex(Gap.SPARE_SMALL), gap)
        button(page, play, Button("menu.play", tr("Play"), self._play, primary=True))
        if games := self.context.profile.saved_games.games():
            line = Space(space.top(row))
            others = line.right(row, gap) if len(games) > 1 else None
            text = tr("Continue: {game}", game=words.progress(tr, games[0].run_to_continue))
            button(
                page,
                line.rest,
                Button("menu.continue", text, partial(self.continue_game, games[0])),
            )
            if others:
                spec = Button("menu.games", tr("Unfinished games"), self.to(To.GAMES), "list")
                button(page, others, spec, ButtonFace.ICON)

    def _build_size(self, page: Page, box: Box) -> None:
        tr = self.tr
        puzzle = self.draft.puzzle
        solver = self.context.solver(puzzle)
        summary = words.minimum(tr, solver)
        if best := self.context.profile.results.best(puzzle):
            fewest = tr.number(solver.minimum or 0)
            time = tr.tenths(best.seconds)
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

    def _remember(self, puzzle: Puzzle) -> None:
        self._remembered = puzzle
        self.context.change_options(puzzle=puzzle, random_start=puzzle.shuffled)

    def _play(self) -> None:
        self._remember(self.draft.puzzle)
        self.start(self.draft.puzzle)
