"""The win screen."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ...engine.puzzle import Puzzle
from ...engine.review import Review
from ...formats.links import Link
from ...player.active_game import ActiveGame
from ...player.results import Records
from ...text import words
from ...ui.box import Box, Space
from ...ui.controls import Button, button_row, figure, heading, label
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize
from ...ui.node import Action, Node, Role
from ...ui.page import Page
from ...views.board import Board
from ...views.chart import Chart
from ...views.confetti import Confetti
from ...views.stars import draw_stars
from ..base import sharing
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, To, ToJourney, ToReview
from ..base.help_gate import HelpGate
from ..base.policy import Feature
from ..base.reviewing import reopened_review
from ..base.scene import Scene
from . import verdict
from .layout import lay_out

_TITLE_HEIGHT = Flex(34, 46)
_LINE_HEIGHT = Flex(22, 26)
_LINE_GAP = Flex(Gap.HAIR, Gap.MEDIUM)
_FIGURES_HEIGHT = Flex(48, 56)
_FIGURES_GAP = Flex(Gap.HAIR, Gap.SNUG)
_TIME_SHARE = 1.25
_HINTS_SHARE = 1.1
_QR_CODE_SHARE = 0.46
_DISKS_FOR_THE_JOURNEY = 5  # Whoever moves so many knows the trick, and is ready for new ones.


class _Figure(NamedTuple):
    id: str
    value: str
    caption: str
    is_record: bool = False
    share: float = 1  # It is the figure's part of the row's width.


class Win(Scene):
    """Shows how a finished game went, and what to do next."""

    name = "win"

    def __init__(self, context: Context, game: ActiveGame, records: Records) -> None:
        super().__init__(context)
        self.run = game.run
        self.records = records
        self.solver = game.solver
        self.board = Board(game.puzzle, context)
        self.board.jump(self.run.position)
        self.review = Review(self.solver, self.run.moves_made)
        self._help_gate = HelpGate(self)
        self.chart = Chart("win.chart", self.review, self._show_detour)
        self.confetti = Confetti(context.random)
        larger = game.puzzle.with_one_more_disk(context.random)
        self._larger = larger if larger and context.policy.allows(larger) else None
        self.first_focus = self._button_rows()[0][0].id
        if context.reduced_motion or self.run.finished_by_solver:
            self.confetti.skip()

    @property
    def link(self) -> Link:
        return Link(self.run.puzzle, day=self.run.day)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    def restore(self, bookmark: Bookmark) -> None:
        self.confetti.skip()

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        return reopened_review(self.context, bookmark, self.review, self.run)

    def shortcuts(self) -> Mapping[str, Action]:
        again = self.starter(self.run.puzzle, self.run.day)
        return dict(self.offered([(Feature.PLAY_AGAIN, ("shift+r", again))]))

    def intercept(self) -> bool:
        self.confetti.skip()
        return False

    def update(self, seconds: float) -> None:
        self.confetti.update(seconds)
        self._help_gate.update()
        self.stale |= self.review.work()

    def build(self, page: Page) -> None:
        tr = self.tr
        rows = self._button_rows()
        full = self.context.policy.offers(Feature.REVIEW)
        pace = verdict.pace(tr, self.run) if full else ""
        layout = lay_out(page, len(rows), pace, full=full)
        source = self._build_board(page, layout.board)
        if full and (minimum := self.solver.minimum):
            earned = self.run.stars(minimum)
            draw_stars(page, layout.stars.centre, layout.stars.height, earned)
            page.add(Node("win.stars", layout.stars, Role.IMAGE, words.stars(tr, earned)))
        self._build_summary(page, layout.summary)
        if pace:
            label(
                page, "win.pace", layout.pace, pace, page.flex(TextSize.FOOTNOTE), page.theme.quiet
            )
        if full:
            self.chart.build(page, layout.chart, tr)
        heights = [page.control + page.flex(Gap.SPARE_SMALL), *[page.control] * (len(rows) - 1)]
        for box, row in zip(layout.buttons.rows(heights, page.gap), rows, strict=True):
            button_row(page, box, row)
        self.confetti.build(page, source, page.box)

    def _build_board(self, page: Page, box: Box) -> tuple[float, float]:
        """Returns where the confetti comes from."""
        space = Space(box)
        both_fit = box.height > Breakpoint.BOARD_AND_QR_CODE
        take_home = Space(box).bottom(box.height * _QR_CODE_SHARE) if both_fit else box
        if self.context.policy.build_take_home(page, take_home, self.tr, self.run.puzzle):
            space.bottom(take_home.height, page.gap)
        if space.rest.height < Breakpoint.WIN_BOARD:
            return box.centre
        self.board.build(page, space.rest, "win.board", headroom=False)
        return self.board.geometry.peg_x(self.run.puzzle.goal), self.board.geometry.tip

    def _build_summary(self, page: Page, box: Box) -> None:
        tr = self.tr
        run = self.run
        theme = page.theme
        space = Space(box)
        title = tr("Solved for you") if run.finished_by_solver else tr("Tower moved!")
        if run.puzzle.pattern and not run.finished_by_solver:
            title = tr("Pattern built!")
        heading(
            page,
            "win.title",
            space.top(page.flex(_TITLE_HEIGHT)),
            title,
            page.flex(TextSize.WIN_TITLE),
        )
        extra = Gap.SMALL if box.width < Breakpoint.ONE_LINE_SUMMARY else 0
        line = space.top(page.flex(_LINE_HEIGHT) + extra, page.flex(_LINE_GAP))
        text = words.against_minimum(tr, run.moves, self.solver.minimum)
        summary = label(
            page, "win.summary", line, text, TextSize.BODY, theme.quiet, role=Role.STATUS
        )
        summary.label = f"{title} {text}"  # A screen reader hears of the win from this alone.

        time = tr.tenths(run.milliseconds / 1000)
        records = self.records
        moves = _Figure("win.moves", tr.number(run.moves), tr("Moves"), records.moves)
        figures = self.offered(
            [
                (Feature.SCORE, moves),
                (Feature.SCORE, _Figure("win.time", time, tr("Time"), records.time, _TIME_SHARE)),
                (
                    Feature.HELP_COUNTS,
                    _Figure("win.hints", tr.number(run.hints), tr("Hints"), share=_HINTS_SHARE),
                ),
                (Feature.HELP_COUNTS, _Figure("win.undone", tr.number(run.undone), tr("Undone"))),
            ]
        )
        row = space.top(page.flex(_FIGURES_HEIGHT), page.flex(_FIGURES_GAP))
        boxes = row.columns([each.share for each in figures], Gap.HAIR) if figures else []
        for each, (node_id, value, caption, record, _) in zip(boxes, figures, strict=True):
            figure(page, node_id, each, value, caption, theme.accent if record else None)
        text, proud = verdict.standing(self.context, run, self.records)
        colour = theme.accent if proud else theme.quiet
        label(page, "win.record", space.rest, text, TextSize.COMPACT, colour, bold=proud)

    def _button_rows(self) -> list[list[Button]]:
        tr = self.tr
        run = self.run
        again = Button("win.again", tr("Play again"), self.starter(run.puzzle, run.day))
        every = [(Feature.PLAY_AGAIN, again)]
        if run.day:
            calendar = Button("win.calendar", tr("Calendar"), self.to(To.DAILY))
            every.insert(0, (Feature.CALENDAR, calendar))
        elif self._larger:
            larger = Button(
                "win.next", tr("One more disk"), partial(self._play_larger, self._larger)
            )
            every.insert(0, (Feature.ONE_MORE_DISK, larger))
        first, *others = *self.offered(every), Button("win.menu", tr("Menu"), self.to(To.MENU))
        journey = Button("win.journey", tr("The journey"), self.to(ToJourney()))
        knows_the_trick = run.puzzle.disks >= _DISKS_FOR_THE_JOURNEY
        onward = self.offered([(Feature.JOURNEY, journey)] * knows_the_trick)
        replay = partial(sharing.copy_replay, self.context, run)
        shares = [
            (Feature.SHARING, Button("win.copy", tr("Copy result"), self._copy)),
            (Feature.SHARING, Button("win.replay", tr("Copy replay"), replay)),
        ]
        rows = [first._replace(primary=True), *onward], others, self.offered(shares)
        return [row for row in rows if row]

    def _play_larger(self, puzzle: Puzzle) -> None:
        # The menu can show a tower on A or a shuffle, and then follows the player up the sizes.
        if puzzle.is_standard or puzzle.shuffled:
            self.context.change_options(puzzle=puzzle, random_start=puzzle.shuffled)
        self.start(puzzle)

    def _show_detour(self, index: int) -> None:
        # A plain link can hold the daily puzzle, and its review would show the way.
        day = self.context.profile.day_at_stake(self.run.puzzle, self.run.day, self.context.today)

        def show() -> None:
            if day:
                self.context.profile.help_seen.note_day(day)
            self.go(ToReview(self.review, index, self.run))

        self._help_gate.ask_or_act(show, day, paid=True)

    def _copy(self) -> None:
        context = self.context
        day = self.run.day
        if day and self.records.day and (result := context.profile.daily_results.result(day)):
            sharing.copy_day(context, day, result)
        else:
            sharing.copy_result(context, self.run, self.solver.minimum or words.PENDING)
