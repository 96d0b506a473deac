"""Patterns, short pegs, roads and colours in the engine."""

import csv
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from game.engine.errors import ImpossiblePuzzle, NoWay
from game.engine.plain_plan import PlainPlan
from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.engine.review import Review
from game.engine.rules.classic import LargerOnSmaller
from game.engine.rules.colours import Colours, DiskColour, SameColour
from game.engine.rules.heights import Heights, PegFull
from game.engine.rules.judge import Rules
from game.engine.rules.roads import NamedRoads, NoRoad, Roads
from game.engine.search import Tables
from game.engine.solver import Solver, has_way, solve
from game.formats.links import link_fields
from game.formats.puzzle_keys import parse_puzzle, puzzle_keys
from game.formats.values import BadValue, Fault
from game.text import phrases
from game.text.language import Translator
from tests import plain_search

with (Path(__file__).parent / "twists.csv").open(encoding="utf-8") as file:
    REFERENCE = [
        {key: value for key, value in row.items() if value} for row in csv.DictReader(file)
    ]


def puzzle_of(query, seed=0, **how):
    return parse_puzzle(link_fields(query), Random(seed), **how)


def ready_solver(puzzle):
    tables = Tables()
    solver = Solver(puzzle, tables)
    solver.prepare()
    tables.finish()
    return solver


def test_the_minimum_and_the_plain_plan_agree_with_the_reference():
    assert len(REFERENCE) == 128
    for row in REFERENCE:
        puzzle = parse_puzzle(row, Random(0), to_play=False)
        if row["moves"] == "none":
            assert not has_way(puzzle), row
            with pytest.raises(NoWay):
                solve(puzzle)
            continue
        position = puzzle.start
        for move in (solution := solve(puzzle)):
            puzzle.rules.check(position, move)
            position = position.after(move)
        assert (solution.length, position) == (int(row["moves"]), puzzle.goal_position), row
        plan = PlainPlan(puzzle.rules, puzzle.goal_position).length(puzzle.start)
        assert ("stuck" if plan is None else str(plan)) == row["plain_plan"], row


def test_the_tests_own_search_agrees_with_the_reference():
    for row in (row for row in REFERENCE if len(row["start"]) < 6):
        rules = plain_search.Rules(row)
        goal = row["goal"].ljust(len(row["start"]), row["goal"][0])
        assert str(rules.minimum(row["start"], goal)).lower() == row["moves"]
        if row["moves"] != "none":
            assert str(rules.plain_plan(row["start"], goal) or "stuck") == row["plain_plan"]


def random_keys(random):
    pegs = random.choice((3, 3, 4, 4, 5))
    disks = random.randint(1, 7 - pegs)
    letters = "ABCDE"[:pegs]
    roads = list(map("".join, permutations(letters, 2)))
    every = {
        "heights": f"{random.choice(letters)}{random.randint(1, 2)}",
        "roads": "-".join(random.sample(roads, random.randint(2, len(roads) - 1))),
        "colours": "".join(random.choices("RBY", k=disks)),
    }
    keys = dict(random.sample(list(every.items()), random.randint(0, 3)))
    if pegs == 3 and "roads" not in keys:
        keys["rules"] = random.choice(list(NamedRoads))
    ends = {key: "".join(random.choices(letters, k=disks)) for key in ("start", "goal")}
    return {"pegs": str(pegs), **ends, **keys}


@pytest.mark.parametrize("seed", range(6))
def test_the_moves_the_distance_and_the_hint_are_exact_from_every_position(seed):
    random, dead_ends = Random(seed), 0
    for keys in (random_keys(random) for _ in range(14)):
        puzzle = parse_puzzle(keys, random, to_play=False, allow_flaw=True)
        if puzzle.flaw:
            continue
        assert parse_puzzle(puzzle_keys(puzzle), random, to_play=False) == puzzle
        rules, solver = plain_search.Rules(keys), ready_solver(puzzle)
        for position in map(Position, product(range(puzzle.pegs), repeat=puzzle.disks)):
            if puzzle.rules.flaw(position):
                continue
            reached = {str(position.after(move)) for move in puzzle.rules.legal_moves(position)}
            assert reached == {after for _, after in rules.moves(str(position))}
            expected = rules.minimum(str(position), keys["goal"])
            assert solver.distance(position) == expected, (keys, position)
            assert solver.is_dead_end(position) == (expected is None)
            hint = solver.next_move(position)
            if expected:
                assert solver.distance(position.after(hint)) == expected - 1
            else:
                assert hint is None
                assert (solver.way_from(position) is None) == (expected is None)
                dead_ends += expected is None
    assert dead_ends


def test_nothing_is_called_a_dead_end_before_the_search_has_ended():
    tables = Tables()
    solver = Solver(puzzle_of("start=BA&roads=AB-BC-CB"), tables)
    assert (solver.is_dead_end(solver.puzzle.start), solver.busy) == (False, True)
    tables.finish()
    assert (solver.is_dead_end(solver.puzzle.start), solver.minimum) == (True, None)


def reviewed(query, moves):
    review = Review(ready_solver(puzzle_of(query)), moves)
    assert review.work() and review.ready
    return review


def test_the_review_names_the_move_that_left_no_way():
    moves = [Move(2, 0, 1), Move(1, 2, 3), Move(3, 2, 0)]
    review = reviewed("pegs=4&start=CAC&goal=ACA&roads=AB-BC-CA-CD", moves)
    (detour,) = review.detours
    assert (detour.number, detour.dead_end, detour.better) == (2, True, Move(1, 2, 0))
    assert review.moves_left == [7, 6]


def test_the_review_of_a_puzzle_with_no_way_is_empty():
    review = reviewed("start=BA&roads=AB-BC-CB", [Move(1, 1, 2)])
    assert (review.moves_left, review.detours) == ([], [])


@pytest.mark.parametrize(
    ("source", "target", "refusal", "words"),
    [
        (0, 3, NoRoad(0, 3), "No road leads from A to D."),
        (0, 1, PegFull(1, 1), "Peg B holds only 1 disk."),
        (
            0,
            2,
            SameColour(1, 3, DiskColour.RED),
            "Disks 1 and 3 are both red, so they may not touch.",
        ),
        (2, 0, LargerOnSmaller(3, 1), "Disk 3 cannot go on disk 1."),
    ],
)
def test_each_refusal_has_its_reason(source, target, refusal, words):
    puzzle = puzzle_of("pegs=4&start=ABC&heights=B1&roads=AB-AC-CA-CD&colours=RBR")
    found = puzzle.rules.judge(puzzle.start, source, target)
    assert (type(found), found) == (type(refusal), refusal)
    assert phrases.refusal(Translator("en"), found) == words


def test_a_tower_as_a_position_is_the_same_puzzle_as_its_peg():
    assert puzzle_of("goal=CCC") == Puzzle.tower(3)
    assert puzzle_of("goal=BBBBBBBBBB").is_standard
    assert solve(puzzle_of("goal=" + "C" * 64, to_play=False)).length == 2**64 - 1


@pytest.mark.parametrize(
    "typed",
    [
        {"heights": "b1c2", "roads": "ab-ba-bc-cd", "colours": "rby"},
        {"heights": " C2, B1 ", "roads": "CD, AB BA;BC", "colours": "R B Y"},
        {"heights": "B1-C2", "roads": "12\N{EN DASH}21\N{EN DASH}23-34-AB", "colours": "R,B,Y"},
    ],
)
def test_limits_as_people_type_them(typed):
    clean = puzzle_of("pegs=4&heights=B1C2&roads=AB-BA-BC-CD&colours=RBY")
    assert parse_puzzle({"pegs": "4", **typed}, Random(0)) == clean


@pytest.mark.parametrize(
    ("query", "key", "fault"),
    [
        *(
            (f"heights={text}", "heights", "each short peg")
            for text in ("", "B", "B0", "D1", "B1B2", "1B", "B100", "B٣")
        ),
        *(
            (f"roads={text}", "roads", "pairs of different pegs")
            for text in ("", "A", "AA", "AD", "ABC", "AB-C")
        ),
        *((f"colours={text}", "colours", "R, B or Y") for text in ("", "RBG", "1")),
        ("roads=AB&rules=classic", "roads", Fault.NOT_TOGETHER),
        ("goal=ABD", "goal", Fault.NOT_A_GOAL),
        ("start=AAA&goal=CB", "goal", Fault.WRONG_LENGTH),
        ("disks=3&colours=RB", "colours", "one colour for each disk"),
        ("disks=9&heights=B1", "disks", Fault.OUT_OF_RANGE),
        ("pegs=5&disks=7&roads=AE", "disks", Fault.OUT_OF_RANGE),
        ("goal=ABCABCABC", "goal", Fault.TOO_MANY_DISKS),
        ("colours=" + "RB" * 5000, "colours", Fault.TOO_MANY_DISKS),
        ("disks=3&heights=A2", "heights", "too short"),
        ("disks=3&heights=C2&goal=C", "goal", "too short"),
        ("start=ABA&goal=ABC&colours=RBR", "start", "its own colour"),
        ("start=random&goal=CBC&colours=RBR", "goal", "its own colour"),
        ("start=ABC&goal=ABC", "start", Fault.SAME_AS_GOAL),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_value_is_refused_with_its_key_and_cause(query, key, fault):
    with pytest.raises(BadValue) as caught:
        puzzle_of(query)
    assert caught.value.values["key"] == key and fault in caught.value.message
    assert caught.value.worded(Translator("pl"))


def test_a_random_start_keeps_to_the_limits_and_has_a_way():
    query = "pegs=4&start=random&heights=A1&colours=RBR&roads=AB-BC-CA-CD"
    puzzles = {puzzle_of(query, seed) for seed in range(40)}
    assert len(puzzles) > 5
    assert all(each.is_playable and has_way(each) for each in puzzles)
    with pytest.raises(NoWay):
        puzzle_of("start=random&roads=AB")


@pytest.mark.parametrize(
    "build",
    [
        lambda: Rules(3, NamedRoads.CYCLIC, (Roads(frozenset({(0, 1)})),)),
        lambda: Rules(3, added=(Roads(frozenset({(0, 3)})),)),
        lambda: Rules(3, added=(Heights(((1, 0),)),)),
        lambda: Puzzle.between(Position.tower(3), Position.parse("AB"), Rules()),
        lambda: Puzzle.between(Position.tower(2), Position.parse("AD"), Rules()),
        lambda: Puzzle.between(Position.tower(9), Position.parse("ABC" * 3), Rules()),
        lambda: Puzzle(Position.tower(2), Rules(), 2, pattern=Position.parse("CB")),
        lambda: Puzzle(Position.tower(2), Rules(added=(Colours((DiskColour.RED,)),)), 2),
    ],
)
def test_parts_that_do_not_fit_raise_the_typed_error(build):
    with pytest.raises(ImpossiblePuzzle):
        build()
