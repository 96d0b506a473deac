import pygame
import pytest
import zxingcpp
from PIL import Image

from tests.driver import Driver


def scanned(game):
    game.settle()
    picture = Image.frombytes("RGB", game.surface.size, pygame.image.tobytes(game.surface, "RGB"))
    (code,) = zxingcpp.read_barcodes(picture)
    return code.text


def test_a_lessons_code_opens_that_lesson_in_the_language_of_the_class():
    game = Driver("lesson=one-piece", language="pl")
    game.tap("lesson.qr")
    link = scanned(game)
    assert link.startswith(game.host.address)
    assert min(game.node("qr.code").box[2:]) > 450
    assert Driver(link).text("lesson.title") == "Wieża jako jeden klocek"


def test_a_levels_code_opens_that_level():
    game = Driver("level=14")
    puzzle = game.board.puzzle
    game.tap("play.menu", "pause.qr")
    assert Driver(scanned(game)).board.puzzle == puzzle


def test_the_editors_code_opens_its_puzzle():
    game = Driver()
    game.tap("menu.more", "variant.editor", "peg.A", "peg.B")
    position = game.position
    game.tap("editor.qr")
    assert Driver(scanned(game)).position == position != "AAAA"


@pytest.mark.parametrize("address", ["", "http://127.0.0.1:8000/", "http://[", "hanoi"])
def test_without_a_public_address_it_says_how_to_get_one(address):
    game = Driver("lesson=running")
    game.host.address = address
    game.tap("program.qr")
    assert not game.has("qr.code") and "HANOI_URL" in game.text("qr.advice.2")
