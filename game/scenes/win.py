"""The win screen."""

from functools import partial

from ..engine.puzzle import Puzzle
from ..engine.review import Review
from ..formats import phrases
from ..player.game import Game
from ..player.results import Records
from ..ui.box import Box, Space
from ..ui.controls import Button, button_row, figure, heading, label
from ..ui.node import Role
from ..ui.page import Page, Shape
from ..views.board import Board
from ..views.chart import Chart
from ..views.confetti import Confetti
from .kit import words
from .kit.context import Context
from .kit.destinations import To, ToPlay, ToReview
from .kit.scene import Scene


class Win(Scene):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(context)
        self.run, self.records = game.run, records
        self.solver = context.solver(game.puzzle)
        self.board = Board(game.puzzle, context)
        self.board.jump(self.run.position)
        self.review = Review(self.solver, [played.move for played in self.run.played])
        self.chart = Chart("win.chart", self.review, self._show_detour)
        self.confetti = Confetti(context.random)
        larger = game.puzzle.with_one_more_disk(context.random)
        self._larger = larger if larger and context.policy.allows(larger) else None
        self.first_focus = "win.next" if self._larger else "win.again"
        if context.reduced_motion or self.run.finished_by_solver:
            self.confetti.skip()
        context.play_sound("win")

    @property
    def puzzle_in_play(self) -> Puzzle:
        return self.run.puzzle

    def intercept(self) -> bool:
        self.confetti.skip()
        return False

    def update(self, seconds: float) -> None:
        self.confetti.update(seconds)
        if not self.review.ready:
            self.review.work()
            self.stale = self.review.ready

    def build(self, page: Page) -> None:
        policy, rows = self.context.policy, self._button_rows()
        summary = page.ease(138, 186) + 10 * (page.box.width < 400 and page.shape is Shape.SHORT)
        buttons = len(rows) * (page.control + page.gap) - page.gap + page.ease(0, 8)
        charted, chart = policy.offers("win.chart"), None
        if page.shape is Shape.TALL:
            space = Space(page.content.at_most(520))
            below = space.bottom(buttons, page.ease(6, 14))
            chart = space.bottom(page.ease(84, 140), page.gap) if charted else None
            middle = space.bottom(summary, page.gap)
        else:
            space = Space(page.content.at_most(1180, 580))
            side = space.right(min(400, space.rest.width * 0.56), page.ease(10, 48))
            column = Space(side.at_most(height=summary + buttons + page.ease(8, 28)))
            below = column.bottom(buttons, 2)
            middle = column.top(min(summary, column.rest.height))
            chart = space.bottom(page.ease(112, 170), page.gap).at_most(640) if charted else None
        source, roomy = space.rest.centre, space.rest.height > 420
        keepsake = Space(space.rest).bottom(space.rest.height * 0.46) if roomy else space.rest
        if policy.build_keepsake(page, keepsake, self.tr, self.run.puzzle):
            space.bottom(keepsake.height, page.gap)
        if space.rest.height > 70:
            self.board.build(page, space.rest, "win.board", headroom=False)
            source = self.board.geometry.peg_x(self.run.puzzle.goal), self.board.geometry.tip
        self._build_summary(page, middle)
        if chart:
            self.chart.build(page, chart, self.tr)
        heights = [page.control + page.ease(0, 8), *[page.control] * (len(rows) - 1)]
        for box, row in zip(below.rows(heights, page.gap), rows, strict=True):
            button_row(page, box, row)
        self.confetti.build(page, source, page.box)

    def _build_summary(self, page: Page, box: Box) -> None:
        tr, run, theme, space = self.tr, self.run, page.theme, Space(box)
        title = tr("Solved for you") if run.finished_by_solver else tr("Tower moved!")
        heading(page, "win.title", space.top(page.ease(34, 48)), title, page.ease(28, 36))
        line = space.top(page.ease(22, 26) + 8 * (box.width < 220), page.ease(2, 16))
        label(page, "win.summary", line, self._verdict(), 17, theme.quiet, role=Role.STATUS)
        standing, record = self._standing()
        own = self.records if self.context.policy.offers("win.hints") else Records(time=record)
        figures = [
            ("win.moves", tr.number(run.moves), tr("Moves"), own.moves, 1),
            ("win.time", self._time(), tr("Time"), own.time, 1.25),
            ("win.hints", tr.number(run.hints), tr("Hints"), False, 1.1),
            ("win.undone", tr.number(run.undone), tr("Undone"), False, 1),
        ]
        figures = [each for each in figures if self.context.policy.offers(each[0])]
        row = space.top(page.ease(48, 56), page.ease(2, 14))
        for each, shown in zip(row.columns([f[4] for f in figures], 2), figures, strict=True):
            figure(page, shown[0], each, *shown[1:3], theme.accent if shown[3] else None)
        colour = theme.accent if record else theme.quiet
        label(page, "win.record", space.rest, standing, 16, colour, bold=record)

    def _button_rows(self) -> list[list[Button]]:
        tr = self.tr
        again = Button("win.again", tr("Play again"), partial(self._start, self.run.puzzle))
        onward = [Button("win.menu", tr("Menu"), self.to(To.MENU))]
        first = again._replace(primary=True)
        if self._larger:
            larger = partial(self._start, self._larger)
            first = Button("win.next", tr("One more disk"), larger, primary=True)
            onward.insert(0, again)
        sharing = self.offered([Button("win.copy", tr("Copy result"), self._copy)])
        return [row for row in ([first], onward, sharing) if row]

    def _show_detour(self, index: int) -> None:
        self.go(ToReview(self.review, index, self.run))

    def _time(self) -> str:
        return self.tr.tenths(self.run.history[self.run.moves - 1].milliseconds / 1000)

    def _verdict(self) -> str:
        tr, minimum = self.tr, self.solver.minimum
        if minimum is None:
            return words.working(tr)
        if self.run.moves == minimum:
            return tr.plural(
                "{n} move: the fewest possible", "{n} moves: the fewest possible", minimum
            )
        return tr.plural(
            "{n} move over the minimum of {minimum}",
            "{n} moves over the minimum of {minimum}",
            self.run.moves - minimum,
            minimum=tr.number(minimum),
        )

    def _standing(self) -> tuple[str, bool]:
        """Where the run stands among the records, and whether it is one."""
        if reason := self.run.why_unranked():
            return phrases.unranked(self.tr, reason), False
        standing = self.context.policy.standing(self.tr, self.run)
        return standing or (self._own_standing(), any(self.records))

    def _own_standing(self) -> str:
        tr, records = self.tr, self.records
        if records.first:
            return tr("Your first record for this puzzle!")
        if records.moves and records.time:
            return tr("New record: fewest moves and best time!")
        if records.moves or records.time:
            return (
                tr("New record: fewest moves!") if records.moves else tr("New record: best time!")
            )
        best = self.context.profile.results.best(self.run.puzzle)
        if best is None:
            return ""
        moves = phrases.moves(tr, best.fewest_moves)
        return tr("Your best: {moves}, {time}", moves=moves, time=tr.tenths(best.seconds))

    def _start(self, puzzle: Puzzle) -> None:
        self.go(ToPlay(self.context.profile.shelf.start(puzzle, self.context.now)))

    def _copy(self) -> None:
        tr, run = self.tr, self.run
        line = tr(
            "Tower of Hanoi, {disks} ({variant}): {moves} in {time}, minimum {minimum}.",
            disks=phrases.disks(tr, run.puzzle.disks),
            variant=phrases.variant(tr, run.puzzle),
            moves=phrases.moves(tr, run.moves),
            time=self._time(),
            minimum=self.solver.minimum or words.PENDING,
        )
        if run.assisted:
            line += " " + tr("With help.")
        self.context.host.copy(f"{line} {self.context.link_to(run.puzzle)}")
