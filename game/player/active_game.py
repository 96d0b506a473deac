"""The one owner of a game in play. Scenes ask it to act, and only read its run."""

from datetime import date
from math import inf
from typing import Protocol

from ..engine.position import Move
from ..engine.puzzle import Puzzle
from ..engine.recursion import Solution
from ..engine.run import Run
from ..engine.solver import Solver
from .game import Game
from .profile import Profile
from .results import Records

# The solver can make twenty moves a second, and can make them again if some are lost.
_SOLVER_SAVE_SECONDS = 0.4
# A jump of more moves is slow already, so it takes its save with it and spares a later frame.
_LONG_JUMP = 2000


class Clock(Protocol):
    """The time of the present frame, and the date."""

    @property
    def now(self) -> float: ...

    @property
    def today(self) -> date: ...


class ActiveGame:
    """Makes a game's moves, counts its help, restarts it, saves it and enters its result."""

    def __init__(self, game: Game, profile: Profile, solver: Solver, clock: Clock) -> None:
        self.solver = solver
        self.hint: Move | None = None  # It is on show, and is not counted again.
        self.records: Records | None = None  # They are known once the game is finished.
        self._game = game
        self._profile = profile
        self._clock = clock
        self._saved_at = -inf
        # A game that begins with moves, as one from the review does, is saved in its first frame.
        self._save_at = clock.now if game.has_moves and not self.file_name else inf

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
    def finished(self) -> bool:
        """Once it is, only a restart changes the game."""
        return self.records is not None

    @property
    def seconds(self) -> float:
        return self.run.clock.read(self._clock.now)

    @property
    def day_at_stake(self) -> date | None:
        """The date whose stars help would cost, beyond the reach of Restart."""
        return self._profile.day_at_stake(self.puzzle, self.run.day, self._clock.today)

    @property
    def file_name(self) -> str | None:
        return self._profile.saved_games.name_of(self._game)

    @property
    def file_number(self) -> int:
        """It tells this game from others of its puzzle."""
        return self._profile.saved_games.number_of(self._game)

    def catch_up(self) -> bool:
        """Take over what another copy has played in this game. True if there was anything."""
        latest = None if self.finished else self._profile.saved_games.latest(self._game)
        if latest is None or latest is self._game:
            self._profile.saved_games.share_help(self.run)
            return False
        latest.panel = self.panel
        before = self.run.position
        self._game = latest
        return self.run.position != before

    def resume(self) -> None:
        """The board can be seen, so the clock runs."""
        self.hint = None
        self.solver.prepare()
        self._recall_help()
        self._count_panel()
        self._note_date()
        self.run.resume(self._clock.now)

    def pause(self) -> None:
        """The board is out of sight, and there may be no later chance to save."""
        self.run.clock.stop(self._clock.now)
        self._save()

    def update(self) -> None:
        """Call it before a frame is shown. It saves once for all the moves of that frame."""
        if self._clock.now >= self._save_at:
            self._save()

    def play(self, move: Move) -> None:
        if self.finished:
            return
        self.run.play(move, self._clock.now)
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
        while self.solver.is_dead_end(self.run.position) and self.undo():
            pass

    def redo(self) -> Move | None:
        """The move that was made again, if there was one."""
        if not self.run.can_redo:
            return None
        move = self.run.redo(self._clock.now)
        self._position_changed()
        return move

    def restart(self) -> None:
        was_helped = self.run.assisted
        self._game.restart(self.puzzle, self._clock.now)
        self._game.panel = None  # In view, it would be help for the fresh run too.
        self.records = None
        if was_helped and self.previous:
            self._save(Game(self.previous))  # The file may hold an earlier fresh run, with help.
        self._profile.help_seen.note_before_moving(self.puzzle, None)
        self.resume()

    def take_back_restart(self) -> None:
        self._game.take_back_restart()
        self.resume()
        self._position_changed()

    def take_hint(self) -> Move | None:
        """The next move of a shortest way; None while the solver is still searching."""
        if self.hint is None and (move := self.solver.next_move(self.run.position)):
            self.hint = move
            self.run.count_hint()
            self._note_way_shown()
            self._save_within(0)
        return self.hint

    def take_step(self) -> Move | None:
        """Have the solver make one move; None while it is still searching."""
        if move := self.solver.next_move(self.run.position):
            self.run.play(move, self._clock.now, by_solver=True)
            self._note_way_shown()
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
        now = self._clock.now
        made = run.moves - first
        was_helped = run.assisted
        self._note_way_shown()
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

    def show_panel(self, tab: str | None) -> None:
        """Open a tab of the solution panel, or with None close it."""
        self._game.panel = tab
        self._count_panel()

    def finish(self) -> None:
        """Enter the result of the solved run, once."""
        if not self.finished:
            self.records = self._profile.finish(self.run, self._clock.today)

    def _position_changed(self) -> None:
        self.hint = None
        self._note_date()
        self._save_within(0)
        if self.run.solved:
            self.finish()

    def _note_date(self) -> None:
        if self.run.day and self.run.day == self._clock.today:
            self.run.on_its_day = True

    def _note_way_shown(self) -> None:
        if day := self.day_at_stake:
            self._profile.help_seen.note_day(day)

    def _recall_help(self) -> None:
        """Count the help that was given before a reload or, on a daily puzzle, a restart."""
        run = self.run
        seen = self._profile.help_seen
        seen.reload()
        self._profile.daily_results.reload()
        hints = None if run.begun or self.previous else seen.before_moving(self.puzzle)
        if hints is not None and not run.assisted:
            run.count_help(hints)
        if self._profile.is_spoilt(run.day):
            run.count_help()

    def _count_panel(self) -> None:
        """The solution in view is help."""
        if self.panel:
            self._note_way_shown()
            if not self.run.assisted:
                self.run.count_help()
                self._save()

    def _save_within(self, seconds: float) -> None:
        self._save_at = min(self._save_at, self._clock.now + seconds)

    def _save(self, game: Game | None = None) -> None:
        self._save_at = inf
        self._saved_at = self._clock.now
        self._profile.saved_games.save(game or self._game, self._clock.now)
        if self.run.assisted and not self.finished:
            hints = None if self._game.has_moves else self.run.hints
            self._profile.help_seen.note_before_moving(self.puzzle, hints)
