"""The one owner of a game in play. Scenes ask it to act, and only read its run."""

from math import inf

from ..engine.position import Move
from ..engine.puzzle import Puzzle
from ..engine.recursion import Solution
from ..engine.run import Run
from ..engine.solver import Solver
from ..player.saved_game import SavedGame
from .mode import Mode

# The solver can make twenty moves a second, and can make them again if some are lost.
_SOLVER_SAVE_SECONDS = 0.4
# A jump of more moves is slow already, so it takes its save with it and spares a later frame.
_LONG_JUMP = 2000


class Game:
    """Makes a game's moves, counts its help, restarts it, saves it and enters its result."""

    def __init__(self, saved: SavedGame, mode: Mode, solver: Solver) -> None:
        self.mode = mode
        self.solver = solver
        self.hint: Move | None = None  # The hint that is on show is not counted again.
        self.finished = False  # After the finish, only a restart changes the game.
        self._game = saved
        self._clock = mode.clock
        self._saved_at = -inf
        # A game that begins with moves, as one from the review does, is saved in its first frame.
        self._save_at = self._clock.now if saved.has_moves and not self.file_name else inf

    @property
    def run(self) -> Run:
        return self._game.run

    @property
    def puzzle(self) -> Puzzle:
        return self._game.puzzle

    @property
    def previous(self) -> Run | None:
        """The run that a restart replaced, while Undo can bring it back."""
        return self._game.previous

    @property
    def panel(self) -> str | None:
        """The open tab of the solution panel."""
        return self._game.panel

    @property
    def is_at_dead_end(self) -> bool:
        return self.solver.is_dead_end(self.run.position)

    @property
    def seconds(self) -> float:
        return self.run.clock.read(self._run_time)

    @property
    def _run_time(self) -> float:
        """For a run with no clock, time stands still."""
        return self._clock.now if self.mode.has_clock else 0

    @property
    def file_name(self) -> str | None:
        return self.mode.games.name_of(self._game)

    @property
    def file_number(self) -> int:
        """The number tells this game from others of its puzzle."""
        return self.mode.games.number_of(self._game)

    def catch_up(self) -> bool:
        """Take over what another copy has played in this game. True if there was anything."""
        latest = None if self.finished else self.mode.games.latest(self._game)
        if latest is None or latest is self._game:
            self.mode.games.share_help(self.run)
            return False
        latest.panel = self.panel
        before = self.run.position
        self._game = latest
        return self.run.position != before

    def resume(self) -> None:
        """The board can be seen, so the clock runs."""
        self.hint = None
        self.solver.prepare()
        self.mode.recall_help(self._game)
        self._count_panel()
        self._note_date()
        self.run.resume(self._run_time)

    def pause(self) -> None:
        """The board is out of sight, and there may be no later chance to save."""
        self.run.clock.stop(self._run_time)
        self._save()

    def update(self) -> None:
        """Call it before a frame is shown. It saves once for all the moves of that frame."""
        if self._clock.now >= self._save_at:
            self._save()

    def play(self, move: Move) -> None:
        if self.finished:
            return
        self.run.play(move, self._run_time)
        self._position_changed()

    def undo(self) -> Move | None:
        """The move that was taken back, if there was one."""
        if not self.run.moves or self.finished:
            return None
        move = self.run.undo()
        self._position_changed()
        return move

    def leave_dead_end(self) -> None:
        """Undo as far as the last position from which the goal can be reached."""
        while self.is_at_dead_end and self.undo():
            pass

    def redo(self) -> Move | None:
        """The move that was made again, if there was one."""
        if not self.run.can_redo:
            return None
        move = self.run.redo(self._run_time)
        self._position_changed()
        return move

    def restart(self) -> None:
        was_helped = self.run.assisted
        self._game.restart(self.puzzle, self._run_time)
        self._game.panel = None  # In view, it would be help for the fresh run too.
        self.finished = False
        if was_helped and self.previous:
            # The file may hold an earlier fresh run, with help.
            self._save(SavedGame(self.previous))
        self.mode.restarted(self._game)
        self.resume()
        self._save_within(0)

    def take_back_restart(self) -> None:
        self._game.take_back_restart()
        self.resume()
        self._position_changed()

    def take_hint(self) -> Move | None:
        """The next move of a shortest way; None while the solver is still searching."""
        if self.hint is None and (move := self.solver.next_move(self.run.position)):
            self.hint = move
            self.run.count_hint()
            self._save_within(0)
        if self.hint:  # A finish in another window may have ended the hold since it first showed.
            self.mode.note_help(self.run)
        return self.hint

    def take_step(self) -> Move | None:
        """Have the solver make one move; None while it is still searching."""
        if move := self.solver.next_move(self.run.position):
            self.run.play(move, self._run_time, by_solver=True)
            self.mode.note_help(self.run)
            self._position_changed()
        return move

    def follow_solution(self, way: Solution, first: int, place: int, *, sliding: bool) -> None:
        """Go to a place in a solution, which begins after the run's `first` moves.

        Someone who slides to the end may only be looking, so a slide does not finish the game.
        """
        if self.finished:
            return
        self.hint = None
        run = self.run
        now = self._run_time
        made = run.moves - first
        was_helped = run.assisted
        self.mode.note_help(self.run)
        if place < made:
            run.rewind(first + place, now)
        for move in way.moves_between(made, place):
            if sliding and run.moves + 1 == first + way.length:
                # A solved run cannot be stored, so the position before the end stands in for it.
                run.count_help()
                self._save()
            run.play(move, now, by_solver=True)
        can_wait = was_helped and place - made < _LONG_JUMP
        self._save_within(self._saved_at + _SOLVER_SAVE_SECONDS - now if can_wait else 0)
        if run.solved and not sliding:
            self.finish()

    def count_help(self) -> None:
        """The player is being shown the way in some other manner."""
        self.mode.note_help(self.run)
        if not self.run.assisted:
            self.run.count_help()
            self._save()

    def show_panel(self, tab: str | None) -> None:
        """Open a tab of the solution panel, or with None close it."""
        self._game.panel = tab
        self._count_panel()

    def finish(self) -> None:
        """Enter the result of the solved run, once."""
        if not self.finished:
            self.mode.finish(self._game)
            self.finished = True

    def _position_changed(self) -> None:
        self.hint = None
        self._note_date()
        self._save_within(0)
        if self.run.solved:
            self.finish()

    def _note_date(self) -> None:
        if self.run.day and self.run.day == self._clock.today:
            self.run.on_its_day = True

    def _count_panel(self) -> None:
        """The solution in view is help."""
        if self.panel:
            self.count_help()

    def _save_within(self, seconds: float) -> None:
        self._save_at = min(self._save_at, self._clock.now + seconds)

    def _save(self, game: SavedGame | None = None) -> None:
        self._save_at = inf
        self._saved_at = self._clock.now
        self.mode.games.save(game or self._game, self._run_time, self.mode.stores_restart)
        if not self.finished:
            self.mode.saved(self._game)
