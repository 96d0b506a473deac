from collections import Counter

import pytest

from tests.two_copies import Model


def test_two_copies_over_one_storage_lose_no_move_and_no_result_and_wash_no_help():
    assert Model(0).play(200).seen["reloads"]


@pytest.mark.slow
def test_more_seeds_meet_every_kind_of_trouble():
    seen = sum((Model(seed).play(200).seen for seed in range(1, 8)), Counter())
    kinds = {"two games of a puzzle", "wins with help", "ranked wins", "choices"}
    more = {"returns", "removals", "moves in races", "imports"}
    assert set(seen) == {*kinds, "reloads", "written late", *more}
