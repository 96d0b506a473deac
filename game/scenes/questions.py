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


class HelpPrice(QuestionScene):
    """Tells once what help costs."""

    name = "help"
    first_focus = "help.accept"
    picture_height = _STAR + Gap.SECTION

    def __init__(self, context: Context, accept: Callable[[], None]) -> None:
        super().__init__(context)
        self._on_accept = accept

    def title(self) -> str:
        return self.tr("With help, one star")

    def text(self) -> str:
        return self.tr(
            "Being shown the way leaves you at most one star and no record: in a level or the "
            "daily puzzle until you next finish it, and otherwise until you restart."
        )

    def build_picture(self, page: Page, box: Box) -> None:
        draw_stars(page, box.centre, min(_STAR, box.height), 1)

    def answers(self) -> list[Button]:
        return [
            Button("help.accept", self.tr("Use help"), self._accept, "hint", primary=True),
            Button("help.decline", self.tr("Play without help"), self.back, "back"),
        ]

    def _accept(self) -> None:
        self.context.change_options(knows_help_rule=True)
        self._on_accept()
        self.back()


class ReplayWarning(HelpPrice):
    """Stands before a replay of a daily puzzle that the player has yet to solve."""

    name = "spoiler"
    first_focus = "spoiler.play"

    def __init__(self, context: Context, replay: ToReplay, day: date) -> None:
        super().__init__(context, self._watch)
        self._replay = replay
        self._day = day

    @property
    def link(self) -> Link | None:
        puzzle, moves, ending, day, _ = self._replay
        return None if ending else Link(puzzle, moves=tuple(moves), day=day)

    def title(self) -> str:
        return self.tr("This shows the daily puzzle")

    def answers(self) -> list[Button]:
        return [
            Button("spoiler.play", self.tr("Solve it first"), self._play, primary=True),
            Button("spoiler.watch", self.tr("Watch anyway"), self._watch),
        ]

    def _play(self) -> None:
        self.go(ToPlay(self.context.profile.saved_games.resume_day(self._day)))

    def _watch(self) -> None:
        self.context.change_options(knows_help_rule=True)
        self.context.profile.help_seen.note_day(self._day)
        self.go(self._replay._replace(day=self._day))
