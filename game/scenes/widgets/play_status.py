"""The line under a board in play, which says the most pressing thing."""

from ...engine.position import Move, peg_name
from ...engine.solver import Solver
from ...text import custom, phrases
from ...text.advice import advice
from ...text.language import Translator, msgid
from ...ui.box import Box
from ...ui.controls import label
from ...ui.metrics import Breakpoint, TextSize
from ...ui.node import Action, Role
from ...ui.page import Page
from ...ui.theme import Colour, Theme
from ...views.board import Board

MOVED = msgid("Disk {disk} moved from {source} to {target}.")
UNDONE = msgid("Disk {disk} is back on {source}.")
BROUGHT_BACK = msgid("Your last game is back.")
PLAYED_ELSEWHERE = msgid("This game has gone on in another window.")
LEFT_DEAD_END = msgid("From here the goal can still be reached.")


class PlayStatus:
    """Keeps the last thing done as a message and its values, so that it follows the language."""

    def __init__(self, board: Board, solver: Solver) -> None:
        self.waiting_help: Action | None = None  # The help is asked again after the search.
        self._board = board
        self._solver = solver
        self._message: str | None = None
        self._move: Move | None = None

    def report(self, message: str | None, move: Move | None = None) -> None:
        self.waiting_help = None
        self._message = message
        self._move = move

    def give_waiting_help(self) -> bool:
        """True if there was any, and the search has ended."""
        if self.waiting_help is None or self._solver.busy:
            return False
        self.waiting_help()
        return True

    def build(self, page: Page, box: Box, tr: Translator, task: str, *, restarted: bool) -> None:
        self._board.signpost = self._misplaced_tower()
        text, colour = self._words(tr, page.theme, restarted) or (task, page.theme.text)
        large = box.width > Breakpoint.LARGE_STATUS
        size = page.flex(TextSize.STATUS if large else TextSize.NARROW_STATUS)
        node = label(page, "play.status", box, text, size, colour, role=Role.STATUS)
        puzzle = self._board.puzzle
        if text is task and puzzle.pattern:  # A screen reader cannot see the model.
            node.label += f" {custom.goal_in_full(tr, puzzle)}"

    def _misplaced_tower(self) -> Move | None:
        """The way to the goal of a whole tower that stands where the solution never has it."""
        board = self._board
        puzzle, position = board.puzzle, board.position
        is_busy = board.lifted is not None or board.hint or self.waiting_help
        if is_busy or puzzle.pattern or not position.is_tower or puzzle.is_solved(position):
            return None
        solution = self._solver.solution
        if solution is None or self._solver.place_in(solution, position) is not None:
            return None
        return Move(puzzle.disks, position[0], puzzle.goal)

    def _words(self, tr: Translator, theme: Theme, restarted: bool) -> tuple[str, Colour] | None:
        board = self._board
        if remark := board.remark():
            return remark, theme.refusal if board.is_refusing else theme.quiet
        if self._solver.is_dead_end(board.position):
            return phrases.dead_end(tr), theme.refusal
        if board.hint:
            return advice(tr, self._solver, board.position, board.hint), theme.progress
        if way := board.signpost:
            pegs = {"peg": peg_name(way.source), "goal": peg_name(way.target)}
            return tr("A whole tower, but on {peg}! It belongs on {goal}.", **pegs), theme.accent
        if self.waiting_help:
            return phrases.working(tr), theme.quiet
        if restarted:
            return tr("A fresh start. Undo brings your last game back."), theme.text
        if self._message:
            values = phrases.move_fields(self._move) if self._move else {}
            return tr(self._message, **values), theme.quiet
        return None
