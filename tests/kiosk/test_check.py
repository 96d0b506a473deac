"""`hanoi kiosk --check` on the museum's own settings."""

import struct

import pytest
from PIL import Image

from game.cli.logo import read_logo
from game.cli.main import main

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90000 30000">{}</svg>'


@pytest.fixture
def check(tmp_path, capsys):
    def check(text):
        (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
        status = main(["kiosk", "--check", "--config", str(tmp_path / "kiosk.toml")])
        out, errors = capsys.readouterr()
        return status, (out + errors).splitlines()

    return check


def test_each_bad_value_gets_a_line_of_its_own(check):
    expected = {
        'title.fr = "Tour"': 'unknown key "title.fr"',
        "title.de = 5": "title.de must be one line",
        "about.de = 5": "about.de must be plain text",
        'place = "Rome"': 'place must be one of "paris"',
        'theme = "white"': 'theme must be one of "dark", "light"',
        "monitor = 0": "monitor must be a whole number from 1",
        'race = "no"': "race must be true or false",
        "journey = false": 'did you mean "levels"?',
        'logo = "absent.png"': "logo cannot be read",
    }
    status, lines = check("\n".join(expected))
    assert status == 2
    for words, line in zip(expected.values(), lines, strict=True):
        assert words in line


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGBA"), ("a.png", "P"), ("Ż.JPG", "RGB"), ("a.jpeg", "L")]
)
def test_a_logo_is_found_beside_the_file_and_made_small(check, tmp_path, name, mode):
    Image.new("RGB", (3000, 600), "red").convert(mode).save(tmp_path / name)
    status, lines = check(f'logo = "{name}"\ntitle.de = "Turm"\nlanguages = ["de", "uk"]')
    assert (status, "uk: Turm" in "".join(lines)) == (0, True)
    assert read_logo(str(tmp_path / name)).size == (900, 180)


def test_an_svg_of_any_size_is_drawn_small(tmp_path):
    (tmp_path / "a.svg").write_text(SVG.format('<rect width="90000" height="30000"/>'))
    assert read_logo(str(tmp_path / "a.svg")).size == (900, 300)


def huge_png():
    header = struct.pack(">IIBBBBB", 30_000, 20_000, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + header + bytes(40)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.png", huge_png(), "is 30000×20000 pixels"),
        ("a.png", bytes(5_000_001), "has over 5 MB"),
        ("a.png", b"", "is damaged"),
        ("a.jpg", b"<html>Not found</html>", "is damaged"),
        ("a.svg", b"\xff\xd8 not a drawing", "is damaged"),
        ("a.svg", SVG.format('<rect width="9"/><text>Museum</text>').encode(), "to outlines"),
        ("a.svg", SVG.format("").encode(), "shows nothing"),
        ("a.pdf", b"%PDF", "must be a .png, .jpg or .svg"),
    ],
    ids=range(8),
)
def test_a_bad_logo_is_explained(check, tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    status, [line] = check(f'logo = "{name}"')
    assert (status, words in line) == (2, True), line
