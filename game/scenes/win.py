"""The win screen."""

from functools import partial

from ..engine.puzzle import Puzzle
from ..engine.review import Review
from ..formats import phrases
from ..player.game import Game
from ..player.results import Records
from ..ui.box import Box, Space
from ..ui.controls import Button, button, button_row, figure, heading, label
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
        self._larger = game.puzzle.with_one_more_disk(context.random)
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
        summary, buttons = page.ease(138, 186), 3 * page.control + 2 * page.gap + page.ease(0, 8)
        if page.shape is Shape.TALL:
            space = Space(page.content.at_most(520))
            below = space.bottom(buttons, page.ease(6, 14))
            chart = space.bottom(page.ease(84, 140), page.gap)
            middle = space.bottom(summary, page.gap)
        else:
            space = Space(page.content.at_most(1180, 580))
            side = space.right(min(400, space.rest.width * 0.56), page.ease(14, 48))
            column = Space(side.at_most(height=summary + buttons + page.ease(8, 28)))
            middle, below = column.top(summary), column.bottom(buttons)
            chart = space.bottom(page.ease(112, 170), page.gap).at_most(640)
        self.board.build(page, space.rest, "win.board", headroom=False)
        self._build_summary(page, middle)
        self.chart.build(page, chart, self.tr)
        self._build_buttons(page, below)
        shape = self.board.geometry
        self.confetti.build(page, (shape.peg_x(self.run.puzzle.goal), shape.tip), page.box)

    def _build_summary(self, page: Page, box: Box) -> None:
        tr, run, theme, space = self.tr, self.run, page.theme, Space(box)
        title = tr("Solved for you") if run.finished_by_solver else tr("Tower moved!")
        heading(page, "win.title", space.top(page.ease(36, 48)), title, page.ease(28, 36))
        line = space.top(page.ease(22, 26), page.ease(4, 16))
        label(page, "win.summary", line, self._verdict(), 17, theme.quiet, role=Role.STATUS)
        figures = (
            ("moves", tr.number(run.moves), tr("Moves"), self.records.moves),
            ("time", self._time(), tr("Time"), self.records.time),
            ("hints", tr.number(run.hints), tr("Hints"), False),
            ("undone", tr.number(run.undone), tr("Undone"), False),
        )
        boxes = space.top(page.ease(48, 56), page.ease(4, 14)).columns((1, 1.25, 1.1, 1), 2)
        for each, (key, value, caption, record) in zip(boxes, figures, strict=True):
            figure(page, f"win.{key}", each, value, caption, theme.accent if record else None)
        record = any(self.records)
        colour = theme.accent if record else theme.quiet
        label(page, "win.record", space.rest, self._standing(), 16, colour, bold=record)

    def _build_buttons(self, page: Page, box: Box) -> None:
        tr, space = self.tr, Space(box)
        again = Button("win.again", tr("Play again"), partial(self._start, self.run.puzzle))
        others = [Button("win.copy", tr("Copy result"), self._copy)]
        first = again._replace(primary=True)
        if self._larger:
            larger = partial(self._start, self._larger)
            first = Button("win.next", tr("One more disk"), larger, primary=True)
            others.insert(0, again)
        button(page, space.top(page.control + page.ease(0, 8), page.gap), first)
        button_row(page, space.top(page.control, page.gap), others)
        button(page, space.rest, Button("win.menu", tr("Menu"), self.to(To.MENU)))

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

    def _standing(self) -> str:
        tr, records = self.tr, self.records
        if reason := self.run.why_unranked():
            return phrases.unranked(tr, reason)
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
