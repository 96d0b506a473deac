"""The questions that stand between a tap and a loss."""

from collections.abc import Callable
from datetime import date

from ..engine.puzzle import Puzzle
from ..formats.links import Link
from ..text import words
from ..ui.box import Box
from ..ui.controls import Button
from ..ui.metrics import Gap
from ..ui.page import Page
from ..views.board import Board
from ..views.stars import draw_stars
from .base.context import Context
from .base.destinations import ToPlay, ToReplay
from .base.question_scene import QuestionScene

_STAR = 44.0


class ContinueOrRestart(QuestionScene):
    """Shows a puzzle's unfinished game to a player who has asked for a fresh one."""

    name = "unfinished"
    first_focus = "unfinished.continue"
    picture_height = 260.0

    def __init__(self, context: Context, puzzle: Puzzle, day: date | None) -> None:
        super().__init__(context)
        self._puzzle = puzzle
        self._day = day
        self.board = Board(puzzle, context)
        self.shown()

    def shown(self) -> None:
        self._saved = self.context.profile.saved_games.resume(self._puzzle)
        self.board.jump(self._saved.run_to_continue.position)

    def title(self) -> str:
        return self.tr("Continue your game?")

    def text(self) -> str:
        run = self._saved.run_to_continue
        progress = words.progress(self.tr, run)
        whole = progress.replace(" ", "\N{NO-BREAK SPACE}")
        text = self.tr("You have not finished this puzzle: {game}.", game=whole)
        return f"{text} {self.tr('With help.')}" if run.assisted else text

    def answers(self) -> list[Button]:
        return [
            Button(
                "unfinished.continue", self.tr("Continue"), self._continue, "play", primary=True
            ),
            Button("unfinished.restart", self.tr("Start again"), self._restart, "restart"),
        ]

    def build_picture(self, page: Page, box: Box) -> None:
        self.board.build(page, box, "unfinished.board", headroom=False)

    def _continue(self) -> None:
        self.shown()
        game = self._saved
        game.take_back_restart()
        game.run.set_day(self._day or game.run.day)
        self.go(ToPlay(game))

    def _restart(self) -> None:
        profile = self.context.profile
        offered = self._saved.run_to_continue
        self.shown()
        # The player has chosen to drop the game that was shown, not one played on elsewhere since.
        if self._saved.run_to_continue.history == offered.history or not self._saved.has_moves:
            self.go(ToPlay(profile.start(self._puzzle, self.context.now, self._day)))


class _StarsAtStake(QuestionScene):
    picture_height = _STAR + Gap.SECTION

    def build_picture(self, page: Page, box: Box) -> None:
        draw_stars(page, box.centre, min(_STAR, box.height), 1)


class HelpPrice(_StarsAtStake):
    """Tells what help costs: once for good, and again for each daily puzzle."""

    name = "help"
    first_focus = "help.accept"

    def __init__(self, context: Context, day: date | None, accept: Callable[[], None]) -> None:
        super().__init__(context)
        self._day = day
        self._on_accept = accept

    def title(self) -> str:
        return self.tr("With help, one star")

    def text(self) -> str:
        if self._day:
            return self.tr(
                "After this help, the daily puzzle earns one star, even if you restart. "
                "Your streak is safe as long as you make the last move yourself. "
                "If the solver makes it, you must play the puzzle again."
            )
        return self.tr(
            "Undo, hints, the solver and the solution are help. A game with help earns one star, "
            "or none if the solver ends it, and sets no record. Restart begins a clean game."
        )

    def answers(self) -> list[Button]:
        return [
            Button("help.accept", self.tr("Use help"), self._accept, "hint", primary=True),
            Button("help.decline", self.tr("Play without help"), self.back, "back"),
        ]

    def _accept(self) -> None:
        # Only the general words name every kind of help, so only they settle the matter.
        if not self._day:
            self.context.change_options(help_explained=True)
        self._on_accept()
        self.back()


class LevelPrice(HelpPrice):
    """Tells once what help costs on the journey."""

    def __init__(self, context: Context, accept: Callable[[], None]) -> None:
        super().__init__(context, None, accept)

    def text(self) -> str:
        return self.tr(
            "After a hint or the solver, this try earns its golden disk and one star, even if you "
            "restart. You can win the other stars on another try. Undo and Restart are free."
        )

    def _accept(self) -> None:
        self.context.journey.progress.note_price_told()
        self._on_accept()
        self.back()


class ReplayWarning(_StarsAtStake):
    """Stands before a replay of a daily puzzle that the player has yet to solve."""

    name = "spoiler"
    first_focus = "spoiler.play"

    def __init__(self, context: Context, replay: ToReplay, day: date) -> None:
        super().__init__(context)
        self._replay = replay
        self._day = day

    @property
    def link(self) -> Link | None:
        puzzle, moves, ending, day, _ = self._replay
        return None if ending else Link(puzzle, moves=tuple(moves), day=day)

    def title(self) -> str:
        return self.tr("This shows the daily puzzle")

    def text(self) -> str:
        return self.tr("You have not solved it yet. If you watch first, it earns you one star.")

    def answers(self) -> list[Button]:
        return [
            Button("spoiler.play", self.tr("Solve it first"), self._play, primary=True),
            Button("spoiler.watch", self.tr("Watch anyway"), self._watch),
        ]

    def _play(self) -> None:
        self.go(ToPlay(self.context.profile.saved_games.resume_day(self._day)))

    def _watch(self) -> None:
        self.context.profile.help_seen.note_day(self._day)
        self.go(self._replay._replace(day=self._day))
