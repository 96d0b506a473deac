import re
from dataclasses import replace
from itertools import pairwise

import pytest

from game.content.lessons.course import COURSE, LESSONS
from game.content.lessons.steps import Forbidden, Free, Guided, Question
from game.engine.position import peg_name
from game.engine.solver import solve
from game.formats.links import LESSON_KEYS
from game.play.game import Game
from game.play.lesson import Tutor
from game.player.profile import Profile
from game.storage.protocol import MemoryStorage
from game.text.language import LANGUAGES, Translator
from tests.driver import Driver
from tests.player.playing import mode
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
        for move in puzzle.rules.legal_moves(puzzle.start):
            if (
                solve(type(puzzle)(puzzle.start.after(move), puzzle.rules, puzzle.goal)).length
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
                tutor = Tutor(mode(Profile(MemoryStorage())).context, step, Translator("en"))
                game = Game(tutor)
                while tutor.takes_moves:
                    tutor.help(game.run.position)
                    game.play(tutor.hint)
                rest = solve(replace(step.puzzle, start=game.run.position)).length
                assert tutor.moves - step.made + rest == solve(step.puzzle).length
                if following.puzzle.start == game.run.position:
                    assert following.made == tutor.moves


def test_a_second_mistake_brings_the_coach_and_a_lesson_resumes_at_its_step():
    game = begin(LESSONS[2])
    game.press("b", "enter")
    game.moves("AB AB")
    assert game.text("lesson.text").startswith("Disk 3 must reach C")
    assert (game.position, game.board.hint.target) == ("AAA", 2)
    assert begin(LESSONS[2], storage=game.storage).text("lesson.text") == "Move disks 1 and 2 to B."


def at_step(key, step):
    return Driver(f"lesson={key}&screen=lessons.lesson-n{LESSON_KEYS.index(key)}-step{step}")


def test_a_link_opens_each_lesson_and_back_leads_to_the_others():
    assert [lesson.key for lesson in COURSE] == list(LESSON_KEYS[:-1])
    for lesson in COURSE:
        game = Driver(f"lesson={lesson.key}")
        assert game.text("lesson.title") == game.reloaded().text("lesson.title") == lesson.title
        game.press("escape")
        assert game.has(f"lessons.{lesson.key}")


def test_a_correction_stands_beside_the_task():
    game = at_step("rules", 1)
    task = game.text("lesson.text")
    game.tap("peg.C")
    assert game.text("lesson.task") == task != game.text("lesson.text")


def test_a_peg_answers_where():
    game = at_step("first-move", 2)
    game.tap("peg.A")
    assert game.text("lesson.text") == "Disk 1 is on A already, and has to leave it."
    game.tap("peg.B")
    assert (game.text("lesson.text")[:19], game.position) == ("Yes. Eight is even,", "A" * 8)


def test_each_wrong_disk_in_lesson_eight_gets_its_own_answer():
    game, said = at_step("any-position", 0), {}
    for disk in "124":
        game.tap(f"lesson.answer.{disk}")
        said[disk] = game.text("lesson.text")
    assert all(text.startswith(f"Disk {disk} ") for disk, text in said.items())


def test_a_lesson_taken_again_resumes_and_stays_finished():
    lesson = LESSONS[0]
    game = begin(lesson)
    for step in lesson.steps:
        pass_step(game, step)
        game.tap("lesson.next")
    game = begin(lesson, storage=game.storage)
    pass_step(game, lesson.steps[0])
    game = begin(lesson, storage=game.storage)
    assert game.text("lesson.text") == lesson.steps[1].ask
    game.press("escape")
    assert game.text("lessons.rules").endswith("finished")


def test_the_ring_marks_the_peg_that_the_words_name():
    for lesson in LESSONS:
        for number, step in enumerate(lesson.steps):
            board = at_step(lesson.key, number).board
            named = re.findall(r"\b(?:to|on) ([A-D])\.$", step.ask)
            if isinstance(step, Guided) and named:
                assert peg_name(board.puzzle.goal) == named[0], step.ask


@pytest.mark.parametrize("way", ["drag", "button", "taps"])
def test_the_piece_moves_whole_and_then_opens_into_its_moves(way):
    game = at_step("one-piece", 0)
    game.drag("peg.A", "peg.C")
    assert (game.position, game.text("lesson.text")) == ("AAAA", "The piece belongs on B.")
    game.settle()
    if way == "drag":
        game.drag("peg.A", "peg.B")
    else:
        game.tap(*(["lesson.piece"] if way == "button" else ["peg.A", "peg.B"]))
    seen = [game.position]
    while not game.has("lesson.next"):
        game.frame(0.1)
        seen += [game.position] * (game.position != seen[-1])
    assert seen == ["BBBA", "AAAA", "BAAA", "BCAA", "CCAA", "CCBA", "ACBA", "ABBA", "BBBA"]
    assert game.text("lesson.moves") == "7 moves"
