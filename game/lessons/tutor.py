"""Takes a player through one step of a lesson, and answers what they do."""

from enum import Enum, auto

from ..engine.position import Move
from ..engine.rules import LargerOnSmaller, Refusal
from ..engine.search import Tables
from ..engine.solver import Solver
from ..formats import phrases
from ..formats.advice import advice
from ..formats.language import Translator
from .steps import Forbidden, Free, Guided, Question, Step


class Mood(Enum):
    ASKING = auto()
    CORRECTING = auto()
    FAILED = auto()  # the step must be begun again
    DONE = auto()


class Tutor:
    def __init__(self, step: Step, tr: Translator) -> None:
        self.step, self._tr = step, tr
        self.position = step.puzzle.start
        self.moves = 0
        self.mood, self.text = Mood.ASKING, tr(step.ask)
        self.hint: Move | None = None
        self._mistakes = 0  # since the last right move
        tables = Tables()
        self._solver = Solver(step.puzzle, tables)
        self._solver.prepare()
        tables.finish()  # a lesson's tower is small enough to wait for

    @property
    def takes_moves(self) -> bool:
        return not isinstance(self.step, Question) and self.mood in (Mood.ASKING, Mood.CORRECTING)

    def move(self, move: Move) -> bool:
        """Whether the move was let through."""
        step, solver, tr = self.step, self._solver, self._tr
        if isinstance(step, Forbidden):
            self._say(Mood.CORRECTING, tr(step.wrong))
            return False
        after = self.position.after(move)
        closer = (solver.distance(after) or 0) < (solver.distance(self.position) or 0)
        if isinstance(step, Guided) and not closer:
            self._mistakes += 1
            if step.wrong and self._mistakes == 1:
                self._say(Mood.CORRECTING, tr(step.wrong))
            else:
                self.help()
            return False
        self.position, self.hint, self._mistakes = after, None, 0
        self.moves += 1
        self._judge_position()
        return True

    def refused(self, reason: Refusal) -> None:
        if isinstance(self.step, Forbidden) and isinstance(reason, LargerOnSmaller):
            self._say(Mood.DONE, self._tr(self.step.done))
        else:
            self._say(Mood.CORRECTING, phrases.refusal(self._tr, reason))

    def answer(self, answer: str) -> bool:
        step = self.step
        assert isinstance(step, Question)
        if answer == step.right:
            self._say(Mood.DONE, self._tr(step.done))
        else:
            self._say(Mood.CORRECTING, self._tr(step.wrong))
        return answer == step.right

    def help(self) -> None:
        if move := self._solver.next_move(self.position):
            self.hint = move
            self._say(Mood.CORRECTING, advice(self._tr, self._solver, self.position, move))

    def _judge_position(self) -> None:
        step, tr = self.step, self._tr
        until = step.until if isinstance(step, Guided) else None
        if str(self.position) != until and not step.puzzle.is_solved(self.position):
            second_turn = isinstance(step, Guided) and self.moves % 2 and step.then
            self._say(Mood.ASKING, tr(second_turn or step.ask))
        elif isinstance(step, Free) and step.longer and self.moves != self._solver.minimum:
            self._say(Mood.FAILED, tr(step.longer, moves=phrases.moves(tr, self.moves)))
        else:
            self._say(Mood.DONE, tr(step.done))

    def _say(self, mood: Mood, text: str) -> None:
        self.mood, self.text = mood, text
