import re
from dataclasses import replace
from itertools import pairwise

import pytest

from game.engine.position import peg_name
from game.engine.rules import legal_moves
from game.engine.solver import solve
from game.lessons.course import LESSONS
from game.lessons.steps import Forbidden, Free, Guided, Question
from game.lessons.tutor import Tutor
from game.text.language import LANGUAGES, Translator
from tests.driver import Driver
from tests.tour import pass_step

EACH = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def begin(lesson, **settings):
    game = Driver(size=(390, 700), **settings)
    game.tap("menu.lessons", f"lessons.{lesson.key}")
    return game


def slip(game, step):
    """Do something wrong, and check that the lesson answers it and does not pass."""
    if isinstance(step, Question):
        game.tap(f"lesson.answer.{next(a for a in step.answers if a != step.right)}")
    elif isinstance(step, Forbidden):
        game.moves("AC")
    elif isinstance(step, Free) and step.longer:
        game.moves("AB BA")
        for move in solve(step.puzzle):
            game.moves(peg_name(move.source) + peg_name(move.target))
    elif isinstance(step, Free):
        game.moves("AB")
    else:
        puzzle, shortest = step.puzzle, solve(step.puzzle).length
        for move in legal_moves(puzzle.start, puzzle.rules, puzzle.pegs):
            if (
                solve(
                    type(puzzle)(puzzle.start.after(move), puzzle.pegs, puzzle.rules, puzzle.goal)
                ).length
                >= shortest
            ):
                game.moves(peg_name(move.source) + peg_name(move.target))
                break
        else:  # on four pegs every first move is as good as another, but taking it back is not
            game.moves("AB BA")
    assert game.text("lesson.text") not in (step.ask, step.done)
    assert not game.has("lesson.next")
    if isinstance(step, Free) and step.longer:
        game.tap("lesson.again")


@EACH
@pytest.mark.parametrize("wrongly", [False, True], ids=["rightly", "wrongly"])
def test_a_lesson_can_be_played_through(lesson, wrongly):
    game = begin(lesson)
    for step in lesson.steps:
        assert game.text("lesson.text") == step.ask
        if wrongly:
            slip(game, step)
        pass_step(game, step)
        assert game.text("lesson.text") == step.done
        game.tap("lesson.next")
    back = game.reopened()
    back.tap("menu.lessons")
    assert back.text(f"lessons.{lesson.key}").endswith("finished")
    assert list(game.storage.texts) == ["lessons.json"]


@EACH
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_longer_than_two_sentences(lesson, language):
    tr = Translator(language)
    for step in lesson.steps:
        for name in ("ask", "done", "wrong", "then", "longer"):
            if message := getattr(step, name, None):
                assert len(re.findall(r"[.!?]( |$)", tr(message, moves=5))) <= 2, message


def test_each_stopping_place_lies_on_a_shortest_way_and_the_count_carries_on():
    for lesson in LESSONS:
        for step, following in pairwise(lesson.steps):
            if isinstance(step, Guided) and step.until:
                tutor = Tutor(step, Translator("en"))
                while tutor.takes_moves:
                    tutor.help()
                    tutor.move(tutor.hint)
                rest = solve(replace(step.puzzle, start=tutor.position)).length
                assert tutor.moves - step.made + rest == solve(step.puzzle).length
                if following.puzzle.start == tutor.position:
                    assert following.made == tutor.moves


def test_a_second_mistake_brings_the_coach_and_a_lesson_resumes_at_its_step():
    game = begin(LESSONS[2])
    game.press("b", "enter")
    game.moves("AB AB")
    assert game.text("lesson.text").startswith("Disk 3 must reach C")
    assert (game.position, game.board.hint.target) == ("AAA", 2)
    assert begin(LESSONS[2], storage=game.storage).text("lesson.text") == "Move disks 1 and 2 to B."
