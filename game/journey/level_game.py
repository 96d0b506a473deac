"""The one owner of a level in play. It has no clock, and Undo and Restart are free."""

from typing import NamedTuple

from ..engine.position import Move
from ..engine.run import Run
from ..engine.solver import Solver
from .levels import Level
from .progress import Score
from .saves import JourneySaves

_NO_TIME = 0.0


class LevelResult(NamedTuple):
    """How one visit to a level ended."""

    moves: int
    helped: bool
    new_disk: bool = False  # It was the level's first win.


class LevelGame:
    """Makes a level's moves, keeps the help of the visit, saves, and enters the score."""

    def __init__(
        self, level: Level, saves: JourneySaves, solver: Solver, number: int | None = None
    ) -> None:
        """`number` picks one of several games that copies have played, in place of the newest."""
        self.level = level
        self.solver = solver
        self.result: LevelResult | None = None
        self.restarted_from = 0  # Until the next move, Undo goes back to this many moves.
        self._progress = saves.progress
        self._games = saves.games_of(level)
        self._game = self._games.resume(level.puzzle, number)
        self._is_saved = True
        self._recall_help()

    @property
    def helped(self) -> bool:
        """Help is counted in the run, so that it is saved in one write with the moves."""
        return self.run.hints > 0

    @property
    def run(self) -> Run:
        return self._game.run

    @property
    def file_number(self) -> int:
        return self._games.number_of(self._game)

    @property
    def is_at_dead_end(self) -> bool:
        return self.solver.is_dead_end(self.run.position)

    def begin_visit(self) -> None:
        """Help ends with its visit, unless moves that it led to are still on the board."""
        if self.helped and not self.run.moves:
            # A new run keeps Redo from bringing back the moves that had help.
            self._game.restart(self.level.puzzle, _NO_TIME)
            self._progress.set_helped(self.level.puzzle, False)

    def catch_up(self) -> bool:
        """Take over what another copy has played in this game. True if there was anything."""
        self.solver.prepare()
        before = self.run.position
        latest = None if self.result else self._games.latest(self._game)
        if latest and latest is not self._game:
            if self.helped and not latest.run.hints:
                latest.run.count_hint()
            self._game = latest
            self.restarted_from = 0
        self._recall_help()
        return self.run.position != before

    def save(self) -> None:
        """Call it before a frame is shown. It saves once for all the moves of that frame."""
        if not self._is_saved and not self.result:
            self._is_saved = True
            self._games.save(self._game, _NO_TIME)
            if self.level.number:
                self._progress.note_played(self.level.number)

    def play(self, move: Move) -> None:
        if not self.result:
            self.run.play(move, _NO_TIME)
            self._position_changed()

    def undo(self) -> Move | None:
        """The move that was taken back, if there was one."""
        if not self.run.moves or self.result:
            return None
        move = self.run.undo()
        self._position_changed()
        return move

    def redo(self) -> Move | None:
        if not self.run.can_redo:
            return None
        move = self.run.redo(_NO_TIME)
        self._position_changed()
        return move

    def restart(self) -> None:
        """It takes every move back, so none is lost until another is made."""
        made = self.run.moves or self.restarted_from
        while self.undo():
            pass
        self.restarted_from = made

    def take_back_restart(self) -> None:
        for _ in range(self.restarted_from):
            self.redo()

    def leave_dead_end(self) -> None:
        while self.is_at_dead_end and self.undo():
            pass

    def take_hint(self) -> Move | None:
        """The next move of a shortest way; None while the solver is still searching."""
        if move := self.solver.next_move(self.run.position):
            self.count_help()
        return move

    def count_help(self) -> None:
        """The progress notes it too, for a run with no move to be saved and for other tabs."""
        if not self.helped:
            self.run.count_hint()
            self._is_saved = False
        self._progress.set_helped(self.level.puzzle, True)

    def _recall_help(self) -> None:
        self._progress.reload()
        if self._progress.is_helped(self.level.puzzle) and not self.helped:
            self.run.count_hint()

    def _position_changed(self) -> None:
        self.restarted_from = 0
        self._is_saved = False
        if self.run.solved:
            self._finish()

    def _finish(self) -> None:
        level = self.level
        moves = self.run.moves
        progress = self._progress
        self._recall_help()
        is_new = bool(level.number) and not progress.stars(level.number)
        self.result = LevelResult(moves, self.helped, is_new)
        if level.number:
            progress.enter(level.number, Score(level.stars(moves, helped=self.helped), moves))
        # The score is stored first, so that a process killed here does not lose the win.
        self._games.remove_finished(self.run)
        progress.set_helped(level.puzzle, False)
