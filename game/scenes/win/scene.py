"""The win screen."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import NamedTuple

from ...engine.position import Position
from ...engine.puzzle import Puzzle
from ...engine.review import Review
from ...engine.solver import solve
from ...formats.links import Link
from ...play.game import Game
from ...player.results import Records
from ...text import phrases, words
from ...ui.box import Box, Point, Space
from ...ui.controls import Button, button_row, figure, heading, label
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize
from ...ui.node import Action, Node, Role
from ...ui.page import Page
from ...views.board import Board
from ...views.chart import Chart
from ...views.confetti import Confetti
from ...views.reward import Reward
from ..base import sharing
from ..base.bookmark import Bookmark
from ..base.browser_actions import Copy
from ..base.context import Context
from ..base.destinations import Destination, To, ToJourney, ToReview
from ..base.policy import Feature
from ..base.reviewing import reopened_review
from ..base.scene import Scene
from ..widgets.picture_and_words import words_width
from . import verdict
from .layout import lay_out

_STARS_HEIGHT = Flex(28, 54)
_TITLE_HEIGHT = Flex(33, 48)
_LINE_HEIGHT = Flex(21, 26)
_FIGURES_HEIGHT = Flex(44, 72)
_FIGURE_WIDTH = 130
_WORDS_GAP = Flex(Gap.TIGHT, Gap.MEDIUM)
_DISKS_FOR_THE_JOURNEY = 5  # Whoever moves so many knows the trick, and is ready for new ones.


class _Figure(NamedTuple):
    id: str
    value: str
    caption: str
    is_record: bool = False


class _Note(NamedTuple):
    id: str
    text: str
    is_proud: bool
    height: float


class Win(Scene):
    """Shows how a finished game went, and what to do next."""

    name = "win"

    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(context)
        self.run = game.run
        self.records = records
        self.solver = game.solver
        self.board = Board(game.puzzle, context)
        self.board.jump(self.run.position)
        self.review = Review(self.solver, self.run.moves_made)
        self.chart = Chart("win.chart", self.review, self._show_detour)
        self.confetti = Confetti(context.random)
        self._minimum = self.solver.minimum or solve(game.puzzle).length
        self._stars = self.run.stars(self._minimum)
        self.reward = Reward(self.board, self._stars, False, context.play_sound)
        larger = game.puzzle.with_one_more_disk(context.random)
        self._larger = larger if larger and context.policy.allows(larger) else None
        self.first_focus = self._button_rows()[0][0].id
        if context.reduced_motion or self.run.finished_by_solver:
            self.intercept()

    @property
    def link(self) -> Link:
        return Link(self.run.puzzle, day=self.run.day)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        return [(self.run.puzzle, self.run.position)]

    def restore(self, bookmark: Bookmark) -> None:
        self.intercept()

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        return reopened_review(self.context, bookmark, self.review, self.run)

    @property
    def celebrating(self) -> bool:
        return not self.reward.over

    def shortcuts(self) -> Mapping[str, Action]:
        again = self.starter(self.run.puzzle, self.run.day)
        return dict(self.offered([(Feature.PLAY_AGAIN, ("shift+r", again))]))

    def intercept(self) -> bool:
        self.reward.skip()
        self.confetti.skip()
        return False

    def update(self, seconds: float) -> None:
        self.reward.update(seconds)
        if self.reward.has_settled:
            self.confetti.update(seconds)
        if not self._is_shortest:
            self.stale |= self.review.work()

    @property
    def _is_shortest(self) -> bool:
        return self.run.moves == self._minimum

    def build(self, page: Page) -> None:
        tr = self.tr
        rows = self._button_rows()
        reviews = self.context.policy.offers(Feature.REVIEW)
        stars_height = page.flex(_STARS_HEIGHT) if self.context.policy.offers(Feature.STARS) else 0
        figures = self._figures()
        notes = self._notes(page, with_pace=reviews and self._is_shortest)
        heights = _TITLE_HEIGHT, *[_FIGURES_HEIGHT] * bool(figures)
        height = stars_height + sum(map(page.flex, heights)) + sum(each.height for each in notes)
        height += self._summary_height(page)
        # The chart of a shortest way would be a straight line.
        charted = reviews and not self._is_shortest
        layout = lay_out(page, height + page.flex(_WORDS_GAP), rows, chart=charted)
        source = self._build_board(page, layout.board)
        space = Space(layout.words)
        stars = space.top(stars_height)
        if stars_height:
            page.add(Node("win.stars", stars, Role.IMAGE, words.stars(tr, self._stars)))
        self._build_summary(page, space, figures)
        size = page.flex(TextSize.NARROW_STATUS)
        for node_id, text, proud, height in notes:
            if height <= space.rest.height + 1:  # The smallest screens have no room for these.
                ink = page.theme.accent if proud else page.theme.quiet
                label(page, node_id, space.top(height), text, size, ink, bold=proud)
        if layout.chart:
            self.chart.build(page, layout.chart, tr)
        for box, row in zip(layout.buttons, rows, strict=True):
            button_row(page, box, row)
        if stars_height:
            self.reward.build_stars(page, stars)
        self.confetti.build(page, source, page.box)

    def _build_board(self, page: Page, box: Box) -> Point:
        """Returns where the confetti comes from."""
        space = Space(self.context.policy.build_beside_win(page, box, self, self.run.puzzle))
        if space.rest.height < Breakpoint.WIN_BOARD:
            page.horizon = box.bottom
            return box.centre
        space.top(page.flex(Gap.SPARE_MARGIN))
        self.board.build(page, space.rest, "win.board", headroom=False)
        return self.board.geometry.peg_x(self.run.puzzle.goal), self.board.geometry.tip

    def _build_summary(self, page: Page, space: Space, figures: list[_Figure]) -> None:
        tr = self.tr
        theme = page.theme
        title = words.praise(tr, self._stars)
        size = page.flex(TextSize.WIN_TITLE)
        heading(page, "win.title", space.top(page.flex(_TITLE_HEIGHT)), title, size)
        text = self._summary()
        line = space.top(self._summary_height(page))
        summary = label(page, "win.summary", line, text, colour=theme.quiet, role=Role.STATUS)
        # A screen reader hears of the win from this alone.
        whole = words.against_minimum(tr, self.run.moves, self._minimum)
        summary.label = f"{title}{'.' * title[-1].isalpha()} {whole}"
        if figures:
            row = space.top(page.flex(_FIGURES_HEIGHT)).inset(0, page.flex(Gap.SPARE_SMALL))
            boxes = row.at_most(len(figures) * _FIGURE_WIDTH).columns(len(figures), Gap.HAIR)
            for box, (node_id, value, caption, record) in zip(boxes, figures, strict=True):
                figure(page, node_id, box, value, caption, theme.accent if record else None)

    def _summary(self) -> str:
        """The count itself stands just below it."""
        if self._is_shortest:
            return self.tr("The fewest moves possible")
        return self.tr("It can be done in {moves}", moves=phrases.moves(self.tr, self._minimum))

    def _summary_height(self, page: Page) -> float:
        wrapped = page.text_height(self._summary(), TextSize.SMALL, words_width(page))
        return max(page.flex(_LINE_HEIGHT), wrapped)

    def _figures(self) -> list[_Figure]:
        """Only those that say something of this run."""
        tr = self.tr
        run = self.run
        time = tr.tenths(run.milliseconds / 1000)
        is_own = not run.finished_by_solver
        every = [
            (
                Feature.SCORE,
                True,
                _Figure("win.moves", tr.number(run.moves), tr("Moves"), self.records.moves),
            ),
            (
                Feature.SCORE,
                is_own and run.moves > 1,
                _Figure("win.time", time, tr("Time"), self.records.time),
            ),
            (
                Feature.HELP_COUNTS,
                is_own and run.hints > 0,
                _Figure("win.hints", tr.number(run.hints), tr("Hints")),
            ),
            (
                Feature.HELP_COUNTS,
                is_own and run.undone > 0,
                _Figure("win.undone", tr.number(run.undone), tr("Undone")),
            ),
        ]
        return self.offered((feature, each) for feature, tells, each in every if tells)

    def _notes(self, page: Page, *, with_pace: bool) -> list[_Note]:
        standing, proud = verdict.standing(self.context, self.run, self.records)
        notes = [("win.record", standing, proud)]
        if with_pace:
            notes.append(("win.pace", verdict.pace(self.tr, self.run), False))
        size = page.flex(TextSize.NARROW_STATUS)
        return [
            _Note(node_id, text, bold, page.text_height(text, size, words_width(page), bold=bold))
            for node_id, text, bold in notes
            if text
        ]

    def _button_rows(self) -> list[list[Button]]:
        tr = self.tr
        run = self.run
        again = Button("win.again", tr("Play again"), self.starter(run.puzzle, run.day), "restart")
        every = [(Feature.PLAY_AGAIN, again)]
        if run.day:
            calendar = Button("win.calendar", tr("Calendar"), self.to(To.DAILY))
            every.insert(0, (Feature.CALENDAR, calendar))
        elif self._larger:
            larger = Button(
                "win.next", tr("One more disk"), partial(self._play_larger, self._larger), "plus"
            )
            every.insert(0, (Feature.ONE_MORE_DISK, larger))
        if run.finished_by_solver:
            every = [(Feature.PLAY_AGAIN, again._replace(label=tr("Try it yourself"))), *every[:-1]]
        menu = Button("win.menu", tr("Menu"), self.to(To.MENU), "home")
        first, *others = *self.offered(every), menu
        journey = Button("win.journey", tr("The journey"), self.to(ToJourney()))
        knows_the_trick = run.puzzle.disks >= _DISKS_FOR_THE_JOURNEY
        onward = (
            self.offered([(Feature.JOURNEY, journey)]) if knows_the_trick and not run.day else []
        )
        shares = [
            (
                Feature.SHARING,
                Button("win.copy", tr("Copy result"), Copy(self.context.host, self._shared_words)),
            ),
            (Feature.SHARING, Button("win.replay", tr("Copy replay"), self._copy_replay)),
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

        (self.as_help(show) if day else show)()

    @cached_property
    def _copy_replay(self) -> Action:
        """Choosing it encodes every move, which is too slow for each build of the page."""
        return sharing.replay_copier(self.context, self.run)

    def _shared_words(self) -> str:
        context = self.context
        day = self.run.day
        if day and self.records.day and (result := context.profile.daily_results.result(day)):
            return sharing.day_words(context, day, result)
        return sharing.result_words(context, self.run, self._minimum)
