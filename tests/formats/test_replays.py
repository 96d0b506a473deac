from random import Random

import pytest

from game.engine.puzzle import Puzzle
from game.engine.rules.roads import NamedRoads
from game.engine.solver import solve
from game.formats.links import (
    Link,
    LinkError,
    explain_link_error,
    link_fields,
    parse_link,
    write_link,
)
from game.text.language import Translator

PUZZLES = [
    *(Puzzle.tower(disks, pegs) for disks in (1, 4) for pegs in (3, 4, 5)),
    *(Puzzle.tower(3, 3, rules, goal) for rules in NamedRoads for goal in (1, 2)),
]


def link_of(puzzle):
    return write_link(Link(puzzle, moves=tuple(solve(puzzle))), "https://example.org/hanoi/")


def read(address):
    return parse_link(link_fields(address), Random(0))


def refusal(address):
    with pytest.raises(LinkError) as caught:
        read(address)
    return explain_link_error(Translator("en"), caught.value)


@pytest.mark.parametrize("puzzle", [*PUZZLES, Puzzle.tower(10)])
def test_a_replay_reads_back_the_same(puzzle):
    assert read(link_of(puzzle)) == Link(puzzle, moves=tuple(solve(puzzle)))


def test_ten_disks_take_under_1000_characters_and_the_format_is_fixed():
    assert len(link_of(Puzzle.tower(10))) < 600
    assert link_of(Puzzle.tower(3)).endswith("?disks=3&moves=1djRBMlVB")


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_cut_and_every_changed_character_is_refused(puzzle):
    head, mark, moves = link_of(puzzle).partition("moves=")
    for place in range(len(moves)):
        assert refusal(head + mark + moves[:place]).startswith("The replay link")
        for other in set("ABCDEFGMZkq9%") - {moves[place]}:
            edited = moves[:place] + other + moves[place + 1 :]
            assert refusal(head + mark + edited).startswith("The replay link")


def test_the_refusal_gives_its_reason():
    link = link_of(Puzzle.tower(3))
    assert "stops after 6 moves" in refusal(link[:-1])
    assert "changed after" in refusal(link + "A")
    assert "garbled" in refusal(link + "~A")
    assert "move 7 is illegal. Peg B is empty." in refusal(link[:-1] + "C")
