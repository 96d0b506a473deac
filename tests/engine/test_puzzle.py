from collections import Counter
from random import Random

import pytest

from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.rules.judge import Rules
from game.engine.rules.roads import NamedRoads
from game.formats.puzzle_keys import parse_puzzle
from game.formats.values import BadValue, Fault
from game.text.phrases import quote


def parse(text, **how):
    return parse_puzzle(dict(pair.split("=") for pair in text.split()), Random(1), **how)


def test_defaults_and_spellings():
    assert parse("") == Puzzle(Position.parse("AAAA"), Rules(), 2)
    assert parse("pegs=5").goal == 4
    assert parse("start=3bA goal=2 rules=Cyclic") == Puzzle(
        Position((2, 1, 0)), Rules(3, NamedRoads.CYCLIC), 1
    )
    assert parse("start=111").is_standard
    assert parse("disks=64", to_play=False).disks == 64


@pytest.mark.parametrize(
    ("text", "key", "fault"),
    [
        *((f"disks={n}", "disks", Fault.OUT_OF_RANGE) for n in ("0", "11", "-1", "", "²", "٣")),
        pytest.param("disks=" + "9" * 5000, "disks", Fault.OUT_OF_RANGE, id="huge"),
        ("disks=9 pegs=5", "disks", Fault.OUT_OF_RANGE),
        ("pegs=6", "pegs", Fault.NOT_A_CHOICE),
        ("goal=D", "goal", Fault.NOT_A_CHOICE),
        ("rules=cyclic pegs=4", "rules", Fault.NEEDS_THREE_PEGS),
        ("start=ABD", "start", Fault.NOT_A_POSITION),
        ("start=", "start", Fault.NOT_A_POSITION),
        ("start=ABABABABABA", "start", Fault.TOO_MANY_DISKS),
        ("start=AB disks=3", "start", Fault.WRONG_LENGTH),
        ("start=CC", "start", Fault.ALREADY_SOLVED),
        ("goal=A", "goal", Fault.ALREADY_SOLVED),
    ],
)
def test_a_bad_value_is_named(text, key, fault):
    with pytest.raises(BadValue) as caught:
        parse(text)
    assert (caught.value.values["key"], caught.value.message) == (key, fault)
    assert caught.value.values["value"] == quote(dict(k.split("=") for k in text.split())[key])


@pytest.mark.parametrize(("pegs", "goal"), [(3, 2), (4, 0)])
def test_a_shuffle_draws_evenly_with_the_largest_disk_off_the_goal(pegs, goal):
    puzzle, random, starts = Puzzle.tower(3, pegs, goal=goal), Random(1), pegs**2 * (pegs - 1)
    drawn = Counter(puzzle.shuffle(random).start for _ in range(300 * starts))
    assert len(drawn) == starts
    assert all(start[-1] != goal and 230 < times < 370 for start, times in drawn.items())


def test_one_more_disk_keeps_the_variant_and_ends_at_the_largest():
    random = Random(1)
    assert parse("rules=cyclic goal=B").with_one_more_disk(random) == parse(
        "disks=5 rules=cyclic goal=B"
    )
    larger = parse("start=random").with_one_more_disk(random)
    assert (larger.disks, larger.shuffled) == (5, True)
    assert parse("disks=10").with_one_more_disk(random) is None
    assert parse("disks=8 pegs=5").with_one_more_disk(random) is None


def test_one_more_disk_is_drawn_anew_even_if_the_shuffle_had_drawn_a_tower():
    drawn = Puzzle(Position.tower(2), Rules(), 2, shuffled=True)
    assert len({drawn.with_one_more_disk(Random(seed)).start for seed in range(20)}) > 5
