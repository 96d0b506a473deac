"""One lesson: a board, and at most two sentences."""

from functools import partial

from ..engine.position import Move
from ..engine.rules import Refusal
from ..lessons.course import LESSONS
from ..lessons.steps import Forbidden, Guided, Question
from ..lessons.tutor import StepState, Tutor
from ..text import phrases
from ..ui.box import Space
from ..ui.controls import Button, button_row, label, progress_bar
from ..ui.input import Key
from ..ui.metrics import Flex, Gap, TextSize, Width
from ..ui.node import Role
from ..ui.page import Page, Shape
from ..views.board import Board
from .base.bookmark import Bookmark
from .base.context import Context
from .base.destinations import ToLesson
from .base.scene import Scene
from .widgets.title_bar import title_bar

_BAR_HEIGHT = 5
_MOST_SIDE_WIDTH = 300
_SIDE_SHARE = 0.42
_COUNT_HEIGHT = 24
_WORDS_HEIGHT = 92
_TALL_WORDS_HEIGHT = Flex(_WORDS_HEIGHT, 124)


class LessonScene(Scene):
    """Shows one step of a lesson, and hands what the player does to its tutor."""

    name = "lesson"

    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        self.lesson = next(lesson for lesson in LESSONS if lesson.key == key)
        done = context.profile.lesson_progress.steps_done(key)
        self._begin(done if done < len(self.lesson.steps) else 0)
        self.first_focus = self.wants_focus

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, n=LESSONS.index(self.lesson), step=self.number)

    def restore(self, bookmark: Bookmark) -> None:
        self._begin(min(bookmark.number("step"), len(self.lesson.steps) - 1))

    def key(self, key: Key) -> bool:
        step = self.tutor.step
        if isinstance(step, Question) and key.name.upper() in step.answers and not key.control:
            self._answer(key.name.upper())
            return True
        if key.chord == "h" and self._offers_help:
            self._help()
            return True
        return self.tutor.takes_moves and self.board.key(key)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def build(self, page: Page) -> None:
        tutor = self.tutor
        theme = page.theme
        space = Space(page.content.at_most(Width.BOARD))
        title_bar(page, self, "lesson", space, self.tr(self.lesson.title))
        done = self.number + (tutor.state is StepState.DONE)
        progress_bar(page, space.top(_BAR_HEIGHT, page.gap), done / len(self.lesson.steps))
        short = page.shape is Shape.SHORT
        side_width = min(_MOST_SIDE_WIDTH, space.rest.width * _SIDE_SHARE)
        talk = Space(space.right(side_width, Gap.WIDE)) if short else space
        if short:
            page.pane_round(talk.rest, Gap.TIGHT)
        button_row(page, talk.bottom(page.control, page.gap).at_most(Width.COLUMN), self._buttons())
        count = talk.bottom(_COUNT_HEIGHT, Gap.HAIR)
        if tutor.moves:
            moves = phrases.moves(self.tr, tutor.moves)
            label(page, "lesson.moves", count, moves, colour=theme.quiet)
        height = page.flex(_TALL_WORDS_HEIGHT) if page.shape is Shape.TALL else _WORDS_HEIGHT
        words = talk.rest if short else talk.top(height)
        colours = {StepState.ASKING: theme.text, StepState.DONE: theme.progress}
        colour = colours.get(tutor.state, theme.accent)
        size = page.flex(TextSize.LESSON)
        label(
            page,
            "lesson.text",
            words.at_most(Width.BROAD),
            tutor.text,
            size,
            colour,
            role=Role.STATUS,
        )
        self.board.build(page, space.rest)

    @property
    def _offers_help(self) -> bool:
        return self.tutor.takes_moves and not isinstance(self.tutor.step, Forbidden)

    def _buttons(self) -> list[Button]:
        tr = self.tr
        step = self.tutor.step
        state = self.tutor.state
        again = Button("lesson.again", tr("Try again"), partial(self._begin, self.number))
        if state is StepState.DONE:
            return [self._onward()]
        if state is StepState.FAILED:
            return [again._replace(primary=True)]
        if isinstance(step, Question):
            return [Button(f"lesson.answer.{a}", a, partial(self._answer, a)) for a in step.answers]
        return [
            again._replace(
                label=tr("Restart"),
                icon="restart",
                enabled=self.tutor.position != step.puzzle.start,
            ),
            Button("lesson.hint", tr("Hint"), self._help, "hint", self._offers_help),
        ]

    def _onward(self) -> Button:
        text = self.tr("Done")
        action = self.back
        if self.number + 1 < len(self.lesson.steps):
            text = self.tr("Next")
            action = partial(self._begin, self.number + 1)
        elif later := LESSONS[LESSONS.index(self.lesson) + 1 :]:
            text = self.tr("Next lesson")
            action = self.to(ToLesson(later[0].key))
        return Button("lesson.next", text, action, primary=True)

    def _begin(self, number: int) -> None:
        self.number = number
        step = self.lesson.steps[number]
        self.tutor = Tutor(step, self.tr)
        self.board = Board(step.puzzle, self.context, self._move)
        self.board.on_refusal = self._refused
        self.board.locked = not self.tutor.takes_moves
        stops_early = isinstance(step, Guided) and step.until  # Its aim is not the whole tower.
        self.board.shows_goal = not (isinstance(step, Forbidden) or stops_early)
        self.wants_focus = (
            f"lesson.answer.{step.answers[0]}" if isinstance(step, Question) else "peg.A"
        )

    def _move(self, move: Move) -> None:
        if self.tutor.move(move):
            self.board.show(self.tutor.position)
        else:
            self.board.reject_move()
        self._react()

    def _refused(self, reason: Refusal) -> None:
        self.tutor.refused(reason)
        self._react()

    def _answer(self, answer: str) -> None:
        if self.tutor.state is not StepState.DONE:
            self.context.play_sound("land-1" if self.tutor.answer(answer) else "refusal")
            self._react()

    def _help(self) -> None:
        self.tutor.help()
        self.board.put_back()
        self._react()

    def _react(self) -> None:
        tutor = self.tutor
        self.board.hint = tutor.hint
        self.board.locked = not tutor.takes_moves
        if tutor.state is StepState.FAILED:
            self.wants_focus = "lesson.again"
        elif tutor.state is StepState.DONE:
            self.wants_focus = "lesson.next"
            self.context.profile.lesson_progress.reach(self.lesson.key, self.number + 1)
            if self.number + 1 == len(self.lesson.steps):
                self.context.play_sound("win")
