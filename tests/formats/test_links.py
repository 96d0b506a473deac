from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.pace import Speed
from game.engine.puzzle import Puzzle
from game.formats.links import Link, explain_link_error, link_fields, parse_link, write_link
from game.formats.puzzle_keys import PUZZLE_KEYS
from game.formats.values import BadValue
from game.text.language import Translator
from game.text.remarks import BadInput
from tests.properties import few, puzzles


def read(address):
    return parse_link(link_fields(address), Random(1))


@few
@given(
    st.builds(Link, puzzles(), st.sampled_from([None, *Speed]), st.none() | st.booleans()),
    st.sampled_from(["", "https://example.org/hanoi/?disks=2&pegs=9#top"]),
)
def test_a_written_link_reads_back(link, address):
    assert read(write_link(link, address)) == link


@few
@given(st.sampled_from([*PUZZLE_KEYS, "speed", "numbers", "lang"]), st.text())
def test_any_text_is_read_or_explained_in_one_short_line(key, value):
    try:
        assert parse_link({key: value}, Random(1)) != Link()
    except BadValue as error:
        line = explain_link_error(Translator("en"), error)
        assert line.startswith(key)
        assert line.isprintable()
        assert len(line) < 450


@pytest.mark.parametrize(
    "address",
    ["disks=5&lang=pl", " ?disks=%35&amp;lang=PL ", "https://example.org/?utm=x&disks=5&lang=pl#a"],
)
def test_the_forms_of_a_link(address):
    assert read(address) == Link(Puzzle.tower(5), language="pl")


def test_settings_alone_name_no_puzzle():
    assert read("?speed=very-fast&numbers=0") == Link(None, Speed.VERY_FAST, False)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("pair", ["speed=warp", "numbers=yes", "lang=xx", "start=CCC", "disks=99"])
def test_the_message_names_the_bad_value(pair, language):
    with pytest.raises(BadValue) as caught:
        read(f"?{pair}")
    line = explain_link_error(Translator(language), caught.value)
    assert all(word in line for word in pair.split("="))


def test_a_link_may_have_16_000_bytes():
    longest = "?disks=5&x=".ljust(16_000, "a")
    assert read(longest).puzzle == Puzzle.tower(5)
    for address in (longest + "a", longest[:-1] + "ż"):
        with pytest.raises(BadInput, match="16 kB"):
            read(address)
