"""Somebody's moves, played back."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from ..engine.position import Move
from ..engine.puzzle import Puzzle
from ..engine.recording import Recording
from ..engine.review import Review
from ..formats.links import Link
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, ButtonFace, button, label
from ..ui.metrics import Breakpoint, Flex, TextSize, Width
from ..ui.node import Role
from ..ui.page import Page
from ..views.chart import Chart
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import Destination, ToReview
from .base.playback_scene import PlaybackScene
from .base.reviewing import reopened_review
from .widgets.playback_layout import lay_out

_MOST_REVIEWED = 100_000  # moves
_CHART_HEIGHT = Flex(80, 112)
_ENDING_HEIGHT = Flex(36, 50)


class Replay(PlaybackScene):
    """Plays back a game from a link or a checked list."""

    name = "replay"

    def __init__(
        self,
        context: Context,
        puzzle: Puzzle,
        moves: Sequence[Move],
        ending: str,
        day: date | None,
        illegal: Move | None = None,
    ) -> None:
        super().__init__(context)
        self._illegal = illegal
        self._ending = ending
        self._moves = moves
        self._day = day
        self.load(puzzle, Recording(puzzle.start, moves))
        self._playable = puzzle.is_playable
        self._solver = context.solver(puzzle)
        self._review: Review | None = None
        if self._playable and 0 < len(moves) <= _MOST_REVIEWED:
            self._review = Review(self._solver, moves)
            self._chart = Chart("replay.chart", self._review, self._show_detour)

    @property
    def link(self) -> Link | None:
        """Only a whole game has no ending of its own to tell, and only it can be a link."""
        return (
            None
            if self._ending
            else Link(self.board.puzzle, moves=tuple(self._moves), day=self._day)
        )

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        return reopened_review(self.context, bookmark, self._review, None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._review:
            self.stale |= self._review.work()

    def build(self, page: Page) -> None:
        tr = self.tr
        playback = self.playback
        space = Space(page.content)
        review = self._review
        corner = playback.build_header(
            page, space, tr, self.back, self.heading(), kind=tr("Replay")
        )
        if review:
            first = partial(self._show_detour, 0)
            any_detour = review.ready and bool(review.detours)
            button(
                page,
                corner,
                Button("replay.review", tr("Review"), first, "chart", any_detour),
                ButtonFace.ICON,
            )
        layout = lay_out(page, space.rest)
        board = Space(layout.board)
        if review and not self._illegal and board.rest.height > Breakpoint.REPLAY_CHART:
            self._chart.build(
                page, board.bottom(page.flex(_CHART_HEIGHT), page.gap).at_most(Width.CHART), tr
            )
        size = page.flex(TextSize.STATUS)
        width = min(Width.TOOLBAR, board.rest.width)
        height = max(
            page.flex(_ENDING_HEIGHT), page.text_height(self._ending, TextSize.SMALL, width)
        )
        line = board.bottom(height).at_most(width)
        label(
            page,
            "replay.ending",
            line,
            self._last_word(),
            size,
            page.theme.accent,
            role=Role.STATUS,
        )
        self.board.mistake = self._illegal if self._is_at_end else None
        self.board.build(page, board.rest)
        playback.build(page, layout, tr)
        self.playback.build_speed(page, layout.pace, tr)
        main = Button("replay.close", tr("Close"), self.back)
        if self._playable:
            main = Button(
                "replay.try", tr("Try it yourself"), self.starter(self.board.puzzle, self._day)
            )
        button(page, layout.main, main._replace(primary=True))

    def heading(self) -> str:
        """A checked list's ending names a move by itself, and the two must not differ."""
        if not (self._ending and self._is_at_end):
            return super().heading()
        if self._illegal is None:
            return self.tr("The end of the legal moves")
        move = phrases.short_move(self.tr, self._illegal)
        return self.tr("Move {n}: {move}", n=self.tr.number(self.sequence.length + 1), move=move)

    @property
    def _is_at_end(self) -> bool:
        return self.playback.place == self.sequence.length

    def _last_word(self) -> str:
        if not self._is_at_end:
            return ""
        return self._ending or words.against_minimum(
            self.tr, self.sequence.length, self._solver.minimum
        )

    def _show_detour(self, index: int) -> None:
        assert self._review
        self.go(ToReview(self._review, index))
