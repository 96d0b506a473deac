import json
import re
from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from game.kiosk.hours import covers
from game.kiosk.settings import KEYS, Settings, SettingsError, from_tablet
from game.kiosk.settings_file import read_settings
from game.resources import asset
from tests.exhibit import parse_settings
from tools.web.stage import to_tablet

FULL = """title = "Wieża Hanoi: ściśle"
languages = ["en"]
min_disks = 2
max_disks = 6
idle_seconds = 90
countdown_seconds = 10
volume = 0
screen_inches = 21.5
pin = "0471"
url = "https://example.org/hanoi/"
hours.monday = "closed"
hours.friday = "10-14, 18.00–01:30"
hours.sunday = "22:00-02:00"
hours.other_days = "9:00 - 17:00"
"""


def parse(text):
    return parse_settings(text.encode())


def complaint(text):
    with pytest.raises(SettingsError) as caught:
        parse(text)
    return str(caught.value)


def test_the_example_holds_the_defaults_and_names_every_key():
    path = asset("kiosk/kiosk.toml")
    assert read_settings(path) == parse("") == Settings()
    assert set(re.findall(r"(?m)^(?:# )?(\w+) = ", path.read_text("utf-8"))) == set(KEYS)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250"])
def test_files_as_notepad_saves_them(encoding, newline):
    settings = parse_settings(FULL.replace("\n", newline).encode(encoding))
    assert settings == parse(FULL)
    assert (settings.title, settings.pin) == ("Wieża Hanoi: ściśle", "0471")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("volum = 3", 'unknown key "volum"; did you mean "volume"?'),
        ("PIN = 3", 'did you mean "pin"?'),
        ("idle = 3", 'did you mean "idle_seconds"?'),
        ("zzz = 3", "the keys are title, "),
        ("[kiosk]\nvolume = 3", "no [heading]"),
        ("hours.mon = 3", 'did you mean "monday"?'),
        ("[hours]\nvolume = 3", "move volume above"),
        ("volume = 101", "volume must be a whole number from 0 to 100, not 101"),
        ("volume = true", "not true"),
        ("volume = 0.5", "not 0.5"),
        ('volume = "50"', "without quotes"),
        ("screen_inches = nan", "from 7 to 120"),
        ("\nscreen_inches = 21,5", "line 2: write a decimal point"),
        ("max_disks = 2", "min_disks (3) must not be above max_disks (2)"),
        ('languages = ["pl", "xx"]', 'not "xx"'),
        ("languages = []", "languages must be"),
        (f'title = "{"x" * 81}"', "at most 80"),
        ('title = "a\\nb"', "one line"),
        ("title = „Hanoi”", "straight quotes"),
        ('url = "ftp://example.org"', "https://"),
        ('url = "http://["', "https://"),
        ('hours.25-12 = "closed"', "like 2027-12-25"),
        ('hours = "9-5"', "24-hour clock"),
        ('hours = "09:00-09:00"', "24-hour clock"),
        ('hours.monday = "09:00-25:00"', "hours.monday must be"),
        ("volume = 1\nvolume = 2", "line 2: this key is already set"),
        ("#\n" * 20_000, "at most 32000 bytes"),
        ("a = " + "[\n" * 5000, "not TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_is_named(text, words):
    assert words in complaint(text)


@pytest.mark.parametrize("value", ["9753", "09753", '"975"', '"9753x"', '"9753', '["9753"]'])
def test_a_bad_pin_is_not_echoed(value):
    message = complaint(f"pin = {value}")
    assert "4 to 12 digits, in quotes" in message
    assert "975" not in message


def test_a_file_that_notepad_renamed_is_pointed_out(tmp_path):
    (tmp_path / "kiosk.toml.txt").touch()
    with pytest.raises(SettingsError, match=r"there is a kiosk\.toml\.txt"):
        read_settings(tmp_path / "kiosk.toml")


@pytest.mark.parametrize(
    ("day", "hour", "minute", "is_open"),
    [
        (1, 1, 59, True),  # a Monday, in Sunday's night
        (1, 12, 0, False),
        (2, 8, 59, False),
        (2, 9, 0, True),
        (2, 17, 0, False),
        (5, 15, 0, False),
        (5, 23, 59, True),
        (6, 1, 29, True),
        (6, 1, 30, False),
    ],
)
def test_opening_hours(day, hour, minute, is_open):
    when = datetime(2024, 1, day, hour, minute)
    assert parse(FULL).is_open(when) == is_open
    assert Settings().is_open(when)


def test_a_day_that_is_not_named_is_closed():
    settings = parse('[hours]\ntuesday = "00:00-24:00"')
    assert [day for day in range(1, 8) if settings.is_open(datetime(2024, 1, day))] == [2]


def test_a_tablet_gets_everything_but_the_pin():
    settings = parse(FULL)
    text = json.dumps(to_tablet(settings))
    assert "0471" not in text + repr(settings)
    assert from_tablet(json.loads(text) | {"pin": "0471"}) == replace(settings, pin=None)


def test_any_bytes_give_settings_or_one_line():
    random, outcomes = Random(1), set()
    pieces = [b"", b"\0", b"\xff\xfe", b"\\u0007", b"inf", b"[[", b"{}", b"1979-05-27", b"\n", b"0"]
    for _ in range(3000):
        data = bytearray("\n".join(random.sample(FULL.splitlines(), 3)).encode())
        at = random.randrange(len(data))
        data[at : at + random.randrange(4)] = random.choice([*pieces, random.randbytes(2)])
        try:
            settings = parse_settings(bytes(data))
        except SettingsError as error:
            outcomes.add("refused")
            assert str(error).isprintable()
        else:
            outcomes.add("read")
            assert from_tablet(to_tablet(settings)) == replace(settings, pin=None)
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Музей чисел", "cp1251"), ("Musée ŻÓŁĆ", "cp1250"), ("Größe und Türme", "cp1252")],
)
def test_a_title_in_its_own_windows_code_page(title, encoding):
    assert parse_settings(f'title = "{title}"'.encode(encoding)).title == title


@pytest.mark.parametrize(
    ("when", "is_open"),
    [
        ("2027-12-24 12:00", True),
        ("2027-12-25 12:00", False),
        ("2030-12-25 12:00", False),
        ("2028-12-25 09:30", False),
        ("2028-12-25 10:30", True),
    ],
)
def test_a_date_goes_before_its_weekday_and_one_with_a_year_before_one_without(when, is_open):
    text = 'hours.other_days = "9-17"\nhours.12-25 = "closed"\nhours.2028-12-25 = "10-14"'
    assert covers(parse(text).hours, datetime.fromisoformat(when)) == is_open
