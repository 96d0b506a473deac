"""The coach, the review and the map, against a plain search."""

import re
from itertools import product
from random import Random

import pytest

from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.recording import Recording
from game.engine.review import Review
from game.engine.rules.judge import Rules
from game.engine.rules.roads import NamedRoads
from game.engine.search import Tables
from game.engine.solver import Solver
from game.engine.triangle import Trail, place_of, side, turning_points
from game.text.advice import advice
from game.text.language import Translator


def positions(disks):
    return map(Position, product(range(3), repeat=disks))


def solver_for(puzzle):
    tables = Tables()
    solver = Solver(puzzle, tables)
    solver.prepare()
    tables.finish()
    return solver


def wander(puzzle, count, seed):
    random, position, moves = Random(seed), puzzle.start, []
    for _ in range(count):
        moves.append(random.choice(list(puzzle.rules.legal_moves(position))))
        position = position.after(moves[-1])
    return moves


def visited(start, moves):
    found = [start]
    for move in moves:
        found.append(found[-1].after(move))
    return found


@pytest.mark.parametrize("disks", range(1, 7))
@pytest.mark.parametrize("goal", range(3))
def test_every_clause_of_every_reason_is_true(disks, goal):
    solver, tr = solver_for(Puzzle.tower(disks, goal=goal)), Translator("en")
    for position in positions(disks):
        if position.is_tower_on(goal):
            continue
        way = list(solver.way_from(position))
        along = visited(position, way)
        text = advice(tr, solver, position, way[0])
        said = re.fullmatch(
            r"Disk (\d+) must reach (.), (?:and nothing is in its way|so disks? 1(?: \w+ (\d+))?"
            r" must \w+ on (.))\. Move disk (\d+) to (.)(?:, out of disk (\d+)’s way)?\.",
            text,
        )
        assert said, text
        disk, reach, last, spare, moved, target, cleared = said.groups()
        disk = int(disk)
        assert "ABC"[goal] == reach != str(position)[disk - 1]
        assert set(position[disk:]) <= {goal}
        assert (way[0].disk, "ABC"[way[0].target]) == (int(moved), target)
        turn = next(i for i, move in enumerate(way) if move.disk == disk)
        assert (spare is None) == (turn == 0)
        if spare:
            assert str(along[turn])[: disk - 1] == spare * int(last or 1)
        if cleared:
            blocked = next(move for move in way if move.disk == int(cleared))
            assert way[0].source in blocked[1:]
            assert way[0].target not in blocked[1:]


def test_other_puzzles_get_the_move_and_the_moves_left():
    solver = solver_for(Puzzle.tower(3, named=NamedRoads.CYCLIC))
    start = solver.puzzle.start
    text = advice(Translator("en"), solver, start, solver.next_move(start))
    assert text == "Move disk 1 from A to B. The goal is 21 moves away."


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle.tower(5),
        Puzzle.tower(5, 4),
        *(Puzzle.tower(4, 3, rules) for rules in list(NamedRoads)[1:]),
    ],
)
def test_the_detours_of_a_review_add_up_to_the_moves_lost(puzzle):
    solver, moves = solver_for(puzzle), wander(puzzle, 700, seed=3)
    along = visited(puzzle.start, moves)
    end = next((n for n, position in enumerate(along) if puzzle.is_solved(position)), len(moves))
    moves = moves[:end] + list(solver.way_from(along[end]))
    review = Review(solver, moves)
    while not review.ready:
        review.work()
    assert review.moves_left == [solver.distance(each) for each in visited(puzzle.start, moves)]
    assert sum(detour.cost for detour in review.detours) == len(moves) - solver.minimum > 0
    for detour in review.detours:
        assert solver.distance(detour.position.after(detour.better)) < solver.distance(
            detour.position
        )


def test_the_map_gives_each_position_a_place_one_step_from_its_neighbours():
    places = {position: place_of(position) for position in positions(5)}
    assert len(set(places.values())) == 3**5
    assert [places[Position.tower(5, peg)] for peg in range(3)] == [
        (0, 0),
        (side(5), 0),
        (0, side(5)),
    ]
    for position, (b, c) in places.items():
        for move in Rules().legal_moves(position):
            to_b, to_c = places[position.after(move)]
            assert max(abs(to_b - b), abs(to_c - c), abs(to_b + to_c - b - c)) == 1


def unit_steps(turns):
    places = turns[:1]
    for b, c in turns[1:]:
        while places[-1] != (b, c):
            at_b, at_c = places[-1]
            places.append((at_b + (b > at_b) - (b < at_b), at_c + (c > at_c) - (c < at_c)))
    return places


def test_the_lines_on_the_map_pass_through_just_the_positions_played():
    puzzle = Puzzle.tower(4)
    solver, trail = solver_for(puzzle), Trail(puzzle.start)
    for position in positions(4):
        way = solver.way_from(position)
        assert unit_steps(turning_points(way)) == list(map(place_of, visited(position, way)))
    for count, seed in [(40, 1), (25, 1), (60, 1), (30, 2), (0, 2), (9, 3)]:
        moves = wander(puzzle, count, seed)
        assert unit_steps(trail.follow(moves)) == list(map(place_of, visited(puzzle.start, moves)))


def test_a_recording_can_be_entered_anywhere():
    puzzle = Puzzle.tower(6)
    moves = wander(puzzle, 1100, seed=5)
    recording, along = Recording(puzzle.start, moves), visited(puzzle.start, moves)
    for number in (1100, 0, 512, 511, 1024, 7):
        assert recording.position_after(number) == along[number]
